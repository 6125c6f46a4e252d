// What the clock shows at one moment.

import { LOOKS } from "@/shared/clock/looks";
import { describeRound } from "@/shared/clock/words";
import { formatClock } from "@/shared/sets";
import { isTimed } from "./parts";
import { closingRestEnd, phaseOf, type Run } from "./run";

const OVER = { name: "Terminado", colours: "bg-base-200" };

/** Under a minute it is seconds alone, which can be twice as large. */
const digitsOf = (ms: number) => (ms < 60_000 ? String(ms / 1000) : formatClock(ms / 1000));

/** `elapsed` is a whole number of seconds, in milliseconds. `left` goes from 1 to 0. */
export function readingOf(run: Run, elapsed: number) {
  const { part } = run;
  const phase = phaseOf(run, elapsed);
  if (!phase) {
    const rest = closingRestEnd(run) - elapsed;
    const look = rest > 0 ? LOOKS.rest : OVER;
    return { ...look, phase, digits: rest > 0 ? digitsOf(rest) : "Fin", round: "", left: 0 };
  }
  const isOpen = phase.kind === "work" && !isTimed(part);
  return {
    ...LOOKS[run.pausedAt === null ? phase.kind : "paused"],
    phase,
    digits: isOpen ? formatClock((elapsed - phase.from) / 1000) : digitsOf(phase.to - elapsed),
    round: part.steps.length > 1 ? describeRound(part, phase.index) : "",
    left: isOpen ? 0 : (phase.to - elapsed) / (phase.to - phase.from),
  };
}
