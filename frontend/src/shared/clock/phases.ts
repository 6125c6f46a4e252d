// A block's phases of work and rest. Where its clock stands follows from two timestamps.

import type { BlockFormat, Step } from "@/shared/generated/types";

/** Time to put the phone down and get on the bar. */
export const COUNTDOWN_MS = 10_000;

export type ClockStep = Omit<Step, "rows">;
/** With no format it is the plain sets of one exercise. */
export type ClockBlock<S = ClockStep> = { format: BlockFormat | null; steps: S[] };

/** `startsAt` is when the countdown ends. A pause moves it later. */
export type Timestamps = { startsAt: number; pausedAt: number | null };

/** `from` and `to` are milliseconds on the clock. `step` is the one being done, or else the next. */
export type Phase<S = ClockStep> = {
  kind: "countdown" | "work" | "rest";
  from: number;
  to: number;
  step: S;
  index: number;
};

export function phasesOf<S extends ClockStep>({ steps }: ClockBlock<S>) {
  const phases: Phase<S>[] = [];
  for (const [index, step] of steps.entries()) {
    const add = (kind: Phase["kind"], ms: number) => {
      const from = phases.at(-1)?.to ?? -COUNTDOWN_MS;
      if (ms > 0) phases.push({ kind, from, to: from + ms, step, index });
    };
    if (index === 0) add("countdown", COUNTDOWN_MS);
    else add("rest", (steps[index - 1]?.rest_sec ?? 0) * 1000);
    add("work", (step.seconds ?? 0) * 1000);
  }
  return phases;
}

export function phaseAt<S extends ClockStep>(block: ClockBlock<S>, elapsed: number) {
  const phases = phasesOf(block);
  return phases.find(({ to }) => elapsed < to) ?? phases.at(-1);
}

export const lengthOf = (block: ClockBlock) => phasesOf(block).at(-1)?.to ?? 0;

export function elapsedOn(clock: Timestamps, now: number) {
  return Math.max(-COUNTDOWN_MS, (clock.pausedAt ?? now) - clock.startsAt);
}

export function paused<Clock extends Timestamps>(clock: Clock, now: number): Clock {
  return { ...clock, pausedAt: clock.pausedAt ?? now };
}

export function resumed<Clock extends Timestamps>(clock: Clock, now: number): Clock {
  return { ...clock, startsAt: clock.startsAt + now - (clock.pausedAt ?? now), pausedAt: null };
}
