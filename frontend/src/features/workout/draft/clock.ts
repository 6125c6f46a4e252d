// A timed block's clock. Where it stands follows from timestamps, so a lock or a reload loses nothing.

import {
  COUNTDOWN_MS,
  elapsedOn,
  lengthOf,
  paused,
  phasesOf,
  resumed,
} from "@/shared/clock/phases";
import type { AmrapScore, TrainedSet } from "@/shared/generated/types";
import type { TypedScore } from "@/shared/set-fields/ScoreFields";
import { changeSets, select, skipExercise } from "./sets";
import { type Clock, type Draft, type DraftBlock, isRunning, nextOrder } from "./state";
import { activeMsAfter, restFrom, touch } from "./time";

export function clockedBlock({ clock, blocks }: Draft) {
  const block = clock && blocks?.[clock.block];
  return clock && block && { clock, block };
}

export function startClock(draft: Draft, blockIndex: number, now: number): Draft {
  const block = draft.blocks?.[blockIndex];
  if (!block || block.isDone || draft.clock) return draft;
  const reopened = changeSets(draft, block.exercises, (slot) => ({ ...slot, skipped: false }));
  const clock = newClock(blockIndex, block, now + COUNTDOWN_MS);
  return { ...select(reopened, block.steps[0]?.sets[0] ?? null), rest: null, clock };
}

function newClock(index: number, block: DraftBlock, startsAt: number): Clock {
  const score = { rounds: "0", reps: "0" };
  return { block: index, startsAt, lengthMs: lengthOf(block), pausedAt: null, passed: 0, score };
}

/** For a block that was done by another clock: as if this one had just run out. */
export function logWithoutClock(draft: Draft, blockIndex: number, now: number): Draft {
  const { clock, ...started } = startClock(draft, blockIndex, now);
  if (draft.clock || !clock) return draft;
  const activeMs = activeMsAfter(draft, clock.lengthMs, now);
  return catchUp(
    { ...started, activeMs, clock: { ...clock, startsAt: now - clock.lengthMs } },
    now,
  );
}

export function pauseClock(draft: Draft, now: number): Draft {
  const { clock } = draft;
  return clock && isRunning(clock) ? { ...draft, clock: paused(clock, now) } : draft;
}

export function resumeClock(draft: Draft, now: number): Draft {
  const { clock } = draft;
  return clock && clock.pausedAt !== null ? { ...draft, clock: resumed(clock, now) } : draft;
}

/** Back to before the countdown. Only while the clock has logged nothing. */
export function cancelClock(draft: Draft): Draft {
  return draft.clock?.passed === 0 ? { ...draft, clock: undefined } : draft;
}

/** Logs each step whose work has ended, at the time that it did. With none, it is the same draft. */
export function catchUp(draft: Draft, now: number): Draft {
  const { clock, block } = clockedBlock(draft) ?? {};
  if (!clock || !block || !isRunning(clock)) return draft;
  let latest = draft;
  for (const { kind, to, index } of phasesOf(block)) {
    if (kind !== "work" || index < clock.passed || to > elapsedOn(clock, now)) continue;
    const endedAt = Math.max(clock.startsAt + to, latest.lastActiveAt);
    latest = logStep(touch(latest, endedAt), endedAt);
    if (index === block.steps.length - 1) latest = endClock(latest, endedAt);
  }
  return latest;
}

/** Logs the step that the clock is on, as planned. An AMRAP's sets come from its score instead. */
export function logStep(draft: Draft, now: number): Draft {
  const { clock, block } = clockedBlock(draft) ?? {};
  const step = clock && block?.steps[clock.passed];
  if (!clock || !step || block?.format === "amrap") return draft;
  const order = nextOrder(draft);
  const exercises = step.sets.map(({ exercise }) => exercise);
  return {
    ...changeSets(draft, exercises, (slot, set) =>
      set === step.round - 1 ? { ...slot, logged: slot.prefill, order } : slot,
    ),
    clock: { ...clock, passed: clock.passed + 1 },
    lastLogged: step.sets.at(-1) ?? null,
    lastSetAt: now,
  };
}

/** At its time or before it. The sets not reached are skipped, and an AMRAP asks for its score. */
export function endClock(draft: Draft, now: number): Draft {
  const { clock, block } = clockedBlock(draft) ?? {};
  if (!clock || !block) return draft;
  if (block.format !== "amrap") return closeBlock(draft, now);
  return { ...draft, clock: { ...clock, endedAt: clock.endedAt ?? now } };
}

function closeBlock(draft: Draft, endedAt: number, score?: AmrapScore): Draft {
  const { clock, block } = clockedBlock(draft) ?? {};
  const first = block?.steps[0]?.sets[0];
  if (!clock || !block || !first) return draft;
  const isDone = block.exercises.some((index) => draft.exercises[index]?.sets[0]?.logged);
  const blocks = draft.blocks?.with(clock.block, { ...block, isDone, score });
  const next = { ...skipExercise(draft, first, block.exercises), blocks, clock: undefined };
  if (block.isDone || !isDone) return next;
  const rest = next.current && restFrom(endedAt, block.steps.at(-1)?.rest_sec);
  return { ...next, rest, lastLogged: first };
}

/** One set of each of a block's exercises. */
export function roundOf(draft: Draft, block: DraftBlock) {
  return block.exercises.flatMap((index) => draft.exercises[index]?.sets[0]?.prefill ?? []);
}

export function typeScore(draft: Draft, typed: Partial<TypedScore>): Draft {
  const { clock } = draft;
  return clock ? { ...draft, clock: { ...clock, score: { ...clock.score, ...typed } } } : draft;
}

export function countRounds(draft: Draft, more: number): Draft {
  const rounds = Math.max(0, (Number(draft.clock?.score.rounds) || 0) + more);
  return typeScore(draft, { rounds: String(rounds) });
}

/** Asks again for the score of an AMRAP that has one. */
export function reopenScore(draft: Draft, blockIndex: number, now: number): Draft {
  const block = draft.blocks?.[blockIndex];
  if (!block?.score || draft.clock) return draft;
  const score = { rounds: String(block.score.rounds), reps: String(block.score.reps) };
  return { ...draft, clock: { ...newClock(blockIndex, block, now), endedAt: now, score } };
}

/** `sets` come round by round, and take the place of any that an earlier score gave. */
export function saveScore(draft: Draft, score: AmrapScore, sets: TrainedSet[]): Draft {
  const { clock, block } = clockedBlock(draft) ?? {};
  if (clock?.endedAt === undefined || !block) return draft;
  const earlier = draft.exercises[block.exercises[0] ?? -1]?.sets[0];
  const order = (block.isDone && earlier?.order) || nextOrder(draft);
  const exercises = draft.exercises.map((exercise, index) => {
    const [first] = exercise.sets;
    const place = block.exercises.indexOf(index);
    if (!first || place < 0) return exercise;
    const own = sets.filter((_, at) => at % block.exercises.length === place);
    const slots = own.map((logged) => ({ ...first, logged, skipped: false, order }));
    return { ...exercise, sets: own.length > 0 ? slots : [{ ...first, logged: null }] };
  });
  const isDone = sets.length > 0;
  const lastSetAt = isDone && !block.isDone ? clock.endedAt : draft.lastSetAt;
  return closeBlock({ ...draft, exercises, lastSetAt }, clock.endedAt, isDone ? score : undefined);
}
