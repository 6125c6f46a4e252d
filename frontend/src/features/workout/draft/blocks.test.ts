import { expect, test } from "vitest";
import { cuesOf } from "@/shared/clock/cues";
import { COUNTDOWN_MS } from "@/shared/clock/phases";
import { loadDomain } from "@/shared/domain";
import {
  addSet,
  appendExercise,
  hasBegun,
  loggedSets,
  logSet,
  prefillAll,
  replaceExercise,
  resetBlock,
  scoresOf,
  select,
  skipExercise,
  slotAt,
  startDraft,
  timing,
  wasLeft,
} from ".";
import {
  cancelClock,
  catchUp,
  endClock,
  logStep,
  logWithoutClock,
  pauseClock,
  reopenScore,
  resumeClock,
  roundOf,
  saveScore,
  startClock,
} from "./clock";

const domain = await loadDomain();
const TARGET = { enrollmentId: 1, attempt: 1, sessionId: 1 };
const PLANK = { type: "exercise", name: "Plancha", sets: 1, reps: "30 s" };
const at = (exercise, set) => ({ exercise, set });
const plan = (rows) => domain.planSession(rows, [], []);
const told = (draft) => loggedSets(draft).map((set) => `${set.exercise}${set.reps ?? ""}`);

/** Rows `A` and `B` in one block, and then a plank. */
function start(block, a = {}, b = {}) {
  const row = { type: "exercise", block: { label: "1", ...block } };
  const rows = [
    { ...row, name: "A", reps: "5", ...a },
    { ...row, name: "B", reps: "8", ...b },
  ];
  return startDraft(TARGET, "Día 1", plan([...rows, PLANK]), -COUNTDOWN_MS);
}

const superset = () => start({ format: "superset" }, { sets: 2 }, { sets: 2, rest_sec: 90 });
/** Its countdown ends at 0. */
const running = (block, b = {}) => startClock(start(block, {}, b), 0, -COUNTDOWN_MS);
const emom = (seconds = 180) =>
  running({ format: "emom", seconds, work_sec: 60 }, { rest_sec: 120 });
const amrap = () => running({ format: "amrap", seconds: 300 });

const tap = (draft, where = draft.current) =>
  logSet(draft, where, slotAt(draft, where).slot.prefill, 0);

function score(draft, rounds, reps) {
  const { sets, ...numbers } = domain.readAmrap(roundOf(draft, draft.blocks[0]), rounds, reps, 500);
  return saveScore(draft, { key: "k", title: "AMRAP", ...numbers }, sets);
}

test("a superset alternates, and rests only where the coach put it", () => {
  const first = tap(superset());
  expect([first.current, first.rest]).toEqual([at(1, 0), null]);
  const second = tap(first);
  expect([second.current, second.rest.endsAt]).toEqual([at(0, 1), 90_000]);
  expect(told(tap(tap(second)))).toEqual(["A5", "B8", "A5", "B8"]);
});

test("the round's rest stays when its last exercise is skipped, and for an added round", () => {
  expect(tap(skipExercise(superset(), at(1, 0)), at(0, 0)).rest.endsAt).toBe(90_000);
  expect(tap(addSet(superset(), 0)).rest.endsAt).toBe(90_000);
});

test("sets are sent in the order trained, but one exercise's keep their planned order", () => {
  const heavy = { exercise: "A", reps: 3, seconds: null, load_kg: null };
  const draft = tap(logSet(tap(superset(), at(2, 0)), at(0, 1), heavy, 0), at(0, 0));
  expect(told(draft)).toEqual(["Plancha", "A5", "A3"]);
});

test("a swap takes the sets still open, in their places in the block", () => {
  const [other] = plan([{ ...PLANK, name: "C", reps: "12" }]).exercises;
  const swapped = replaceExercise(tap(superset()), 0, other);
  expect(slotAt(swapped, at(0, 0)).exercise.name).toBe("A");
  expect(told(tap(tap(tap(swapped))))).toEqual(["A5", "B8", "C12", "B8"]);
});

test("an exercise added to an empty workout is shown at once", () => {
  const empty = startDraft(TARGET, "Libre", { exercises: [] }, 0);
  expect(told(tap(appendExercise(empty, plan([PLANK]).exercises[0])))).toEqual(["Plancha"]);
});

test("an EMOM logs each turn when it ends, once, however late it is asked", () => {
  const started = emom();
  expect(catchUp(started, 59_999)).toBe(started);
  expect(hasBegun(started)).toBe(true);
  const stepped = [60_000, 60_000, 125_000, 180_000].reduce(catchUp, started);
  const woken = catchUp(started, 86_400_000);
  expect(woken).toEqual(stepped);
  expect(told(woken)).toEqual(["A5", "B8", "A5", "B8", "A5", "B8"]);
  expect([woken.clock, woken.current]).toEqual([undefined, at(2, 0)]);
  expect(woken.rest).toEqual({ startedAt: 180_000, endsAt: 300_000 });
  expect(timing(woken, 86_400_000)).toEqual({ trainedAt: 180_000, ms: 190_000 });
});

test("a paused clock stands still, and goes on from there", () => {
  const paused = pauseClock(emom(), 50_000);
  expect(catchUp(paused, 900_000)).toBe(paused);
  const resumed = resumeClock(paused, 900_000);
  expect(told(catchUp(resumed, 909_999))).toEqual([]);
  expect(told(catchUp(resumed, 910_000))).toEqual(["A5", "B8"]);
});

test("ending early keeps what was done, and with nothing done the block can be started again", () => {
  const midway = catchUp(emom(), 90_000);
  expect(cancelClock(midway)).toBe(midway);
  expect(told(endClock(midway, 90_000))).toHaveLength(2);
  expect(told(endClock(logStep(midway, 90_000), 90_000))).toHaveLength(4);
  expect(endClock(midway, 90_000).current).toEqual(at(2, 0));

  const again = startClock(endClock(emom(), 5000), 0, -COUNTDOWN_MS);
  expect(told(catchUp(again, 180_000))).toHaveLength(6);
});

test("a block of over an hour with no tap is all training time", () => {
  const long = running({ format: "amrap", seconds: 5400 });
  expect(wasLeft(long, 5_000_000)).toBe(false);
  expect(timing(catchUp(long, 5_400_000), 5_400_000).ms).toBe(5_410_000);
});

test("a block done by another clock is logged with the numbers adjusted for it", () => {
  const ready = start({ format: "emom", seconds: 120, work_sec: 60 });
  const fewer = prefillAll(ready, 0, { ...roundOf(ready, ready.blocks[0])[0], reps: 3 });
  expect(told(logWithoutClock(fewer, 0, 500_000))).toEqual(["A3", "B8", "A3", "B8"]);
});

test("an AMRAP logs nothing until its score is saved, and a corrected score keeps its place", () => {
  const ended = catchUp(amrap(), 400_000);
  expect([told(ended), ended.clock.endedAt]).toEqual([[], 300_000]);
  const saved = tap(score(ended, "2", "3"));
  expect(told(saved)).toEqual(["A5", "B8", "A5", "B8", "A3", "Plancha"]);

  const corrected = score(reopenScore(saved, 0, 500_000), "0", "4");
  expect(told(corrected)).toEqual(["A4", "Plancha"]);
  expect(scoresOf(corrected)).toMatchObject([{ rounds: 0, reps: 4 }]);
  expect(corrected.current).toBeNull();

  const erased = score(reopenScore(corrected, 0, 500_000), "0", "0");
  expect([told(erased), scoresOf(erased)]).toEqual([["Plancha"], []]);
});

test("an undone block loses its sets and its score, and can be done again", () => {
  const undone = resetBlock(tap(score(catchUp(amrap(), 400_000), "3", "0")), 0);
  expect([told(undone), scoresOf(undone), undone.current]).toEqual([["Plancha"], [], at(0, 0)]);
  expect(told(score(logWithoutClock(undone, 0, 500_000), "1", ""))).toEqual([
    "Plancha",
    "A5",
    "B8",
  ]);
});

test("intervals tick into each change, and end with their last work", () => {
  const draft = running({ format: "intervals", rounds: 1, work_sec: 20, rest_sec: 10 });
  const cues = cuesOf(draft.blocks[0], () => "").map((cue) => `${cue.at / 1000} ${cue.tune}`);
  const ticks = (end) => [3, 2, 1].map((left) => `${end - left} tick`);
  expect(cues).toEqual(
    [ticks(0), "0 start", ticks(20), "20 rest", ticks(30), "30 start", ticks(50), "50 time"].flat(),
  );
});

test("a workout stored by the first release goes on", () => {
  const set = (reps) => ({ exercise: "Fondos", reps, seconds: null, load_kg: null });
  const slot = (logged) => ({ prefill: set(5), last_time: null, logged, skipped: false });
  const stored = {
    target: TARGET,
    title: "Empuje",
    exercises: [{ name: "Fondos", rest_sec: 60, sets: [slot(set(6)), slot(null), slot(null)] }],
    current: at(0, 1),
    typed: null,
    lastLogged: at(0, 0),
    rest: null,
    holdStartsAt: null,
    activeMs: 0,
    lastActiveAt: 0,
  };
  const draft = tap(select(catchUp(stored, 0), stored.current));
  expect([told(draft), scoresOf(draft)]).toEqual([["Fondos6", "Fondos5"], []]);
  expect([draft.current, draft.rest.endsAt]).toEqual([at(0, 2), 60_000]);
});
