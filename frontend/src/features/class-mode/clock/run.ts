// One part on the clock. Every move only shifts its timestamps, so a lock or a reload loses nothing.

import {
  COUNTDOWN_MS,
  elapsedOn,
  lengthOf,
  phasesOf,
  type Timestamps,
} from "@/shared/clock/phases";
import { isTimed, type Part } from "./parts";

export type Run = Timestamps & { part: Part };

/** A step with no time of its own lasts until the coach ends it, or else this long. */
const OPEN_SECONDS = 3 * 60 * 60;
/** Going back restarts the phase, unless it began less than this long ago. */
const JUST_BEGUN_MS = 3000;

export function blockOf(part: Part) {
  const steps = part.steps.map((step) => ({ ...step, seconds: step.seconds ?? OPEN_SECONDS }));
  return { ...part, steps };
}

export function startRun(part: Part, now: number): Run {
  return { part, startsAt: now + (isTimed(part) ? COUNTDOWN_MS : 0), pausedAt: null };
}

function phasesIn({ part }: Run) {
  return phasesOf(blockOf(part)).filter(({ kind }) => kind !== "countdown" || isTimed(part));
}

/** Undefined once the part is over. */
export function phaseOf(run: Run, elapsed: number) {
  return phasesIn(run).find(({ to }) => elapsed < to);
}

export const isOver = (run: Run, now: number) => !phaseOf(run, elapsedOn(run, now));

/** When the rest that follows the whole part ends, on its clock. */
export function closingRestEnd({ part }: Run) {
  return lengthOf(blockOf(part)) + (part.steps.at(-1)?.rest_sec ?? 0) * 1000;
}

function moveTo(run: Run, elapsed: number, now: number): Run {
  return { ...run, startsAt: (run.pausedAt ?? now) - elapsed };
}

export function skip(run: Run, now: number): Run {
  const phase = phaseOf(run, elapsedOn(run, now));
  if (!phase) return run;
  // A finished part has no button to end a pause.
  return phaseOf(run, phase.to) ? moveTo(run, phase.to, now) : finish(run, now);
}

export function finish(run: Run, now: number): Run {
  return moveTo({ ...run, pausedAt: null }, lengthOf(blockOf(run.part)), now);
}

export function back(run: Run, now: number): Run {
  const elapsed = elapsedOn(run, now);
  const current = phaseOf(run, elapsed);
  // Restarting a step with no time would change nothing.
  const isOpen = current?.kind === "work" && !isTimed(run.part);
  const before = isOpen ? current.from : elapsed - JUST_BEGUN_MS;
  const phases = phasesIn(run);
  const target = phases.findLast(({ from }) => from < before) ?? phases[0];
  return moveTo(run, target?.from ?? 0, now);
}
