// What a workout in progress holds, and how to read it. What the first release lacked is optional.

import type {
  AmrapScore,
  BlockFormat,
  ExercisePlan,
  SetPlan,
  Step,
  TrainedSet,
  TypedSet,
} from "@/shared/generated/types";
import type { WorkoutTarget } from "@/shared/offline/queue";
import type { TypedScore } from "@/shared/set-fields/ScoreFields";

type Newer = "takes_load" | "target_rpe" | "row" | "tempo" | "rir" | "video_url";
type ExerciseFacts = Omit<ExercisePlan, "sets" | Newer> & Partial<Pick<ExercisePlan, Newer>>;
export type DraftExercise = ExerciseFacts & { sets: Slot[] };

export type Slot = SetPlan & {
  logged: TrainedSet | null;
  skipped: boolean;
  /** Grows with each tap or phase that logs. */
  order?: number;
  /** The exercise that it was logged as, when another has since taken its place. */
  loggedAs?: ExerciseFacts;
};
export type Position = { exercise: number; set: number };

export type DraftStep = Omit<Step, "rows"> & { sets: Position[] };
export type DraftBlock = {
  format: BlockFormat;
  title: string;
  /** Indexes among the draft's exercises. */
  exercises: number[];
  steps: DraftStep[];
  /** Its clock has run, so its sets are now corrected one by one. */
  isDone?: boolean;
  score?: AmrapScore;
};

export type Clock = {
  block: number;
  /** When the countdown ends. A pause moves it later. */
  startsAt: number;
  lengthMs: number;
  pausedAt: number | null;
  /** How many steps it has logged. */
  passed: number;
  /** An AMRAP's count, which waits to be confirmed from `endedAt` on. */
  score: TypedScore;
  endedAt?: number;
};

export type Draft = {
  target: WorkoutTarget;
  title: string;
  exercises: DraftExercise[];
  blocks?: DraftBlock[];
  /** The timed block under way. */
  clock?: Clock;
  setsLeftOut?: number;
  /** The set on screen; `null` when none is left. */
  current: Position | null;
  /** What was typed for the current set and not yet logged. */
  typed: TypedSet | null;
  lastLogged: Position | null;
  rest: { startedAt: number; endsAt: number } | null;
  holdStartsAt: number | null;
  /** Counted from the first logged set, or the first block's clock. */
  activeMs: number;
  lastActiveAt: number;
  openedAt?: number;
  lastSetAt?: number;
  /** Given when it is first saved, so that two tabs send one workout. */
  clientId?: string;
};

export const isOpen = (slot: Slot) => !slot.logged && !slot.skipped;

export function isAt(one: Position | null, other: Position) {
  return one?.exercise === other.exercise && one.set === other.set;
}

export function blockOf(draft: Draft, exerciseIndex: number | undefined) {
  return draft.blocks?.find(({ exercises }) => exercises.some((own) => own === exerciseIndex));
}

export const isTimed = (block: DraftBlock | undefined) => Boolean(block?.steps[0]?.seconds);
export const awaitsClock = (block: DraftBlock | undefined) => isTimed(block) && !block?.isDone;

export function slotAt(draft: Draft, at: Position) {
  const exercise = draft.exercises[at.exercise];
  const slot = exercise?.sets[at.set];
  if (!exercise || !slot) return undefined;
  const loggedAs = slot.logged && slot.loggedAs;
  return { slot, at, exercise: loggedAs ? { ...loggedAs, sets: exercise.sets } : exercise };
}

/** Every set in the order planned. In a block, sets beyond its steps are further rounds. */
export function slotsOf(draft: Draft) {
  const setsOf = (exercise: number) =>
    draft.exercises[exercise]?.sets.map((_, set) => ({ exercise, set })) ?? [];
  const positions = draft.exercises.flatMap((_, index) => {
    const block = blockOf(draft, index);
    if (!block) return setsOf(index);
    if (block.exercises[0] !== index) return [];
    const planned = block.steps.flatMap(({ sets }) => sets);
    const added = block.exercises.flatMap((exercise) =>
      setsOf(exercise).slice(planned.filter((at) => at.exercise === exercise).length),
    );
    return [...planned, ...added.sort((one, other) => one.set - other.set)];
  });
  return positions.flatMap((at) => slotAt(draft, at) ?? []);
}

/**
 * In the order trained. One exercise's sets stay in the order planned, because that is how the
 * server tells its warm-up from its work.
 */
export function loggedSets(draft: Draft) {
  const planned = slotsOf(draft).flatMap(({ slot: { logged, order = 0 } }) =>
    logged ? { logged, order, name: logged.exercise.toLowerCase() } : [],
  );
  const trained = planned.toSorted((one, other) => one.order - other.order);
  return trained.flatMap(({ name }) => {
    const earliest = planned.findIndex((set) => set.name === name);
    return planned.splice(earliest, 1).map(({ logged }) => logged);
  });
}

export function scoresOf(draft: Draft) {
  return draft.blocks?.flatMap(({ score }) => score ?? []) ?? [];
}

/** Whether there is any training in it to lose. */
export function hasBegun({ clock, exercises }: Draft) {
  return clock !== undefined || exercises.some(({ sets }) => sets.some(({ logged }) => logged));
}

export const isRunning = (clock: Clock) => clock.pausedAt === null && clock.endedAt === undefined;

export function nextOrder({ exercises }: Draft) {
  return Math.max(0, ...exercises.flatMap(({ sets }) => sets.map(({ order = 0 }) => order))) + 1;
}
