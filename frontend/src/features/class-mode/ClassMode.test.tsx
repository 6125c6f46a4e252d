import { act, screen, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { WORKER_MARK } from "@/shared/offline/classes/cache";
import { forgetClasses } from "@/shared/offline/classes/forget";
import { outboxStore } from "@/shared/offline/classes/outbox";
import { syncRoll } from "@/shared/offline/classes/send";
import { renderIsland, stubApi } from "@/shared/testing/render";
import { ClassMode } from "./ClassMode";
import { isSaved } from "./device/save-class";
import { agreesToLoseRolls } from "./device/sign-out";

const owner = { memberId: "coach", classId: 7 };
const ROLL = { marks: [], guests: [], results: [], confirmations: [] };
const step = (name, target) => ({
  name,
  criterion: { sets: 3, target, measure: "reps" },
  criterion_label: `3 series de ${target} repeticiones`,
  exercise: null,
});
const person = (name, at, more = {}) => ({
  id: name,
  name,
  steps: { 1: at },
  booking: "booked",
  pain: null,
  emergency_contact: null,
  ...more,
});
const amrap = { label: "A", format: "amrap", seconds: 300 };
const pack = {
  member_id: "coach",
  read_at: new Date().toISOString(),
  class: {
    id: 7,
    title: "Barras",
    when: "martes",
    starts_at: new Date().toISOString(),
    minutes: 60,
  },
  session: {
    title: "Tirón",
    exercises: [
      { type: "exercise", name: "Dominadas", reps: "4", block: amrap },
      { type: "exercise", name: "Burpees", reps: "6", block: amrap },
    ],
  },
  guides: [],
  ladders: [
    { id: 1, name: "Dominada", steps: [step("Remo", 10), step("Dominadas", 8)], session_rows: [0] },
  ],
  day_ladder_id: 1,
  people: [
    person("Ana", 0, {
      pain: { on: "2027-01-03", urgency: "professional", quote: "Me duele el hombro" },
      emergency_contact: { name: "Rosa", relation: "Madre", phone: "099", call_url: "tel:099" },
    }),
    person("Bruno", 1),
  ],
  others: [{ id: "jose", name: "José Pérez", username: null, steps: {} }],
  roll: ROLL,
};

beforeEach(() => forgetClasses("coach"));

const button = (name) => screen.findByRole("button", { name });
const unsent = (list) =>
  outboxStore(owner)
    .reread()
    .taps.flatMap((tap) => (tap.list === list ? tap.item : []));

/** With no signal. */
async function open(...taps) {
  stubApi({});
  const { user } = renderIsland(<ClassMode {...pack} />);
  const press = async (...names) => {
    for (const name of names) await user.click(await button(name));
  };
  await press(...taps);
  return { user, press };
}

test("a double tap marks once, and a walk-in is found whatever the accents", async () => {
  const { user, press } = await open();
  await user.dblClick(await button("Ana"));
  await press("Sumar a alguien");
  await user.keyboard("perez jo");
  await press("José Pérez");
  expect(unsent("marks")).toMatchObject([
    { member_id: "Ana", is_present: true },
    { member_id: "jose", is_present: true },
  ]);
  await press("Ficha de José Pérez");
  expect(screen.getByRole("dialog")).toHaveTextContent("llegan cuando haya señal");
});

test("a pain flag's words and the emergency contact are one tap away", async () => {
  await open("Ficha de Ana: anotó un dolor");
  expect(screen.getByRole("dialog")).toHaveTextContent("Me duele el hombro");
  expect(screen.getByRole("link", { name: /Rosa/ })).toHaveAttribute("href", "tel:099");
});

test("the other coach's marks come in, and a refused one is shown", async () => {
  await open("Ana");
  stubApi({
    "GET /api/me": { id: "coach" },
    "PUT /api/admin/classes/7/roll": {
      class: pack.class,
      read_at: new Date(Date.now() + 1000).toISOString(),
      roll: { ...ROLL, marks: [{ member_id: "Bruno", is_present: true }] },
      problems: [{ key: "Ana", message: "Ana ya no está en el club." }],
    },
  });
  await act(() => syncRoll(owner));
  expect(await button("Bruno")).toBePressed();
  expect(await button("Ana")).not.toBePressed();
  expect(screen.getByRole("alert")).toHaveTextContent("Ana ya no está en el club.");
});

test("each group has its version on the clock, and someone can be moved for the day", async () => {
  const { user, press } = await open("Vinieron todos", "Reloj", /^Empezar .*AMRAP/);
  const lines = () => screen.getAllByRole("listitem").map((line) => line.textContent);
  expect(lines()).toEqual(["Remo 10 repsAna", "Dominadas 4 repsBruno", "Burpees 6 reps"]);

  await press("Volver a la clase", "Grupos", "Bruno");
  await user.selectOptions(screen.getByLabelText(/Su grupo de hoy/), "1. Remo");
  await press("Cerrar", /^Ver el reloj/);
  expect(lines()).toEqual(["Remo 10 repsAna, Bruno", "Burpees 6 reps"]);
});

test("a result starts at the group's version, and is corrected and removed under one id", async () => {
  const { press } = await open("Ana", "Resultados", /^Anotar a Ana/, "3", "Guardar");
  const [{ id }] = unsent("results");
  await press(/Remo: 3 × 10 reps/, "Sumar 1: Repeticiones", "Guardar");
  expect(unsent("results")).toMatchObject([
    { id, sets: Array(3).fill({ exercise: "Remo", reps: 11 }) },
  ]);
  await press(/Remo: 3 × 11 reps/, "Borrar");
  expect(unsent("results")).toMatchObject([{ id, sets: [] }]);
  await press("Deshacer");
  expect(await button(/Remo: 3 × 11 reps/)).toBeVisible();
});

test("an AMRAP is logged in the athlete's version, and is offered for the next one", async () => {
  const { user, press } = await open("Vinieron todos", "Resultados", /^Anotar a Ana/);
  await user.selectOptions(
    screen.getByLabelText("Ejercicio"),
    screen.getByRole("option", { name: /AMRAP/ }),
  );
  await press("Guardar");
  expect(screen.getByRole("alert")).toHaveTextContent("al menos una ronda");
  await press("Sumar 1: Rondas completas", "Guardar", "Anotar a Bruno");
  expect(unsent("results")).toMatchObject([
    { score: { rounds: 1, reps: 0 }, sets: [{ exercise: "Remo", reps: 10 }, { reps: 6 }] },
  ]);
  expect(screen.getByRole("dialog")).toHaveTextContent("Dominadas 4 reps · Burpees 6 reps");
});

test("on a test day the coach confirms the step and the record that they saw", async () => {
  const { user, press } = await open("Bruno", "Resultados", "Anotar a Bruno");
  for (const box of within(screen.getByRole("dialog")).getAllByRole("checkbox"))
    await user.click(box);
  await press("Guardar");
  expect(unsent("confirmations")).toMatchObject([
    { member_id: "Bruno", step: { ladder_id: 1, name: "Dominadas", criterion: { target: 8 } } },
    { member_id: "Bruno", record: { type: "Dominadas", value: 8, unit: "reps" } },
  ]);
  expect(screen.getByText("Récord confirmado: Dominadas, 8 reps")).toBeVisible();
});

test("signing out warns of a roll that could not be sent", async () => {
  expect(await agreesToLoseRolls("coach")).toBe(true);
  const { press } = await open("Ana");
  const agrees = agreesToLoseRolls("coach");
  expect(await screen.findByRole("dialog")).toHaveTextContent("perdés 1 cambio de Barras");
  await press("Volver");
  expect(await agrees).toBe(false);
});

test("a saved class is not said to open under an earlier release's worker", async () => {
  const active = { state: "activated" };
  vi.stubGlobal("navigator", { serviceWorker: { getRegistration: async () => ({ active }) } });
  let isMarked = false;
  const copy = () => Response.json({ expiresAt: Date.now() + 60_000 });
  vi.stubGlobal("caches", { match: async (url) => (url !== WORKER_MARK || isMarked) && copy() });
  expect(await isSaved(7)).toBe(false);
  isMarked = true;
  expect(await isSaved(7)).toBe(true);
});
