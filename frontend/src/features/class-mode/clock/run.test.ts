import { expect, test } from "vitest";
import { elapsedOn, paused, resumed } from "@/shared/clock/phases";
import { loadDomain } from "@/shared/domain";
import { partsOf } from "./parts";
import { quickPart } from "./quick-timer";
import { readingOf } from "./reading";
import { back, finish, skip, startRun } from "./run";

const domain = await loadDomain();

function partOf(block, rows) {
  const written = rows.map((row) => ({
    type: "exercise",
    ...row,
    block: block && { label: "A", ...block },
  }));
  return partsOf(domain.planSession(written, [], []))[0];
}

function shown(run, second) {
  const { name, digits, round } = readingOf(run, elapsedOn(run, second * 1000));
  return `${name} ${digits} ${round}`.trim();
}

const quick = (timer) => startRun(quickPart(domain, timer, "Reloj"), 0);
const tabata = () => quick({ format: "intervals", work: 20, rest: 10, rounds: 2 });

test("intervals count down, work, rest and end by themselves", () => {
  expect([0, 10, 29, 30, 40, 60].map((second) => shown(tabata(), second))).toEqual([
    "Preparate 10 Ronda 1 de 2",
    "¡Dale! 20 Ronda 1 de 2",
    "¡Dale! 1 Ronda 1 de 2",
    "Descanso 10 Ronda 2 de 2",
    "¡Dale! 20 Ronda 2 de 2",
    "Terminado Fin",
  ]);
});

test("a quick EMOM counts minutes, and a quick AMRAP is one stretch", () => {
  expect(shown(quick({ format: "emom", minutes: 3 }), 75)).toBe("¡Dale! 55 Minuto 2 de 3");
  expect(shown(quick({ format: "amrap", minutes: 12 }), 75)).toBe("¡Dale! 10:55");
});

test("a pause holds the time, also through a skip", () => {
  const held = paused(tabata(), 15_000);
  expect(shown(held, 500)).toBe("En pausa 15 Ronda 1 de 2");
  expect(shown(resumed(held, 500_000), 501)).toBe("¡Dale! 14 Ronda 1 de 2");
  expect(shown(resumed(skip(held, 90_000), 500_000), 500)).toBe("Descanso 10 Ronda 2 de 2");
  expect(shown(finish(held, 90_000), 90)).toBe("Terminado Fin");
});

test("going back restarts the phase, and at its start goes to the one before", () => {
  const restarted = back(tabata(), 50_000);
  expect(shown(restarted, 50)).toBe("¡Dale! 20 Ronda 2 de 2");
  expect(shown(back(restarted, 51_000), 51)).toBe("Descanso 10 Ronda 2 de 2");
  expect(shown(back(tabata(), 1000), 1)).toBe("Preparate 10 Ronda 1 de 2");
});

test("plain sets wait for the coach, and rest after each, the last included", () => {
  const first = startRun(partOf(undefined, [{ name: "Fondos", sets: 2, rest_sec: 90 }]), 0);
  expect(shown(first, 600)).toBe("¡Dale! 10:00 Serie 1 de 2");
  const resting = skip(first, 600_000);
  expect(shown(resting, 600)).toBe("Descanso 1:30 Serie 2 de 2");
  expect(shown(resting, 695)).toBe("¡Dale! 0:05 Serie 2 de 2");
  const over = skip(resting, 700_000);
  expect([shown(over, 760), shown(over, 790)]).toEqual(["Descanso 30", "Terminado Fin"]);
  expect(shown(back(over, 701_000), 701)).toBe("¡Dale! 0:00 Serie 2 de 2");
});

test("a superset alternates its exercises", () => {
  const rows = ["Dominadas", "Fondos"].map((name) => ({ name, sets: 2 }));
  const { steps } = partOf({ format: "superset" }, rows);
  expect(steps.map(({ work }) => work[0].set.exercise).join()).toBe(
    "Dominadas,Fondos,Dominadas,Fondos",
  );
});
