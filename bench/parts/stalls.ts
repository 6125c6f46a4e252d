// How long others wait to write while one member's history is imported, changed or deleted.

import { setTimeout as sleep } from "node:timers/promises";
import type { ImportResult } from "../../frontend/src/shared/generated/types.ts";
import type { Club, Request } from "../club.ts";
import type { Options } from "../options.ts";
import { MEMORY, peak, printCells, printIdleMemory, printTable, upTo } from "../report.ts";
import { smallClub } from "../seeding.ts";
import { pacedDuring, timed } from "../timing.ts";
import { exercisesOf, freeWorkout, programsOf, tenYears, typedRecord } from "../training.ts";

const MOST_SHARE = 0.1;
const ALWAYS_ALLOWED_MS = 100;
const CALM_MS = 2000;
const RECORDS = 20;
/** Most of the club has trained both. */
const MERGED = ["Sentadillas", "Flexiones"];

export async function stalls(options: Options) {
  const { sets, rate } = options;
  const club = await smallClub(options);
  const member = club.addAthlete(0);
  const { token } = member;
  await club.start();
  const exercises = exercisesOf(await programsOf(club));
  const [source, target] = MERGED.map((wanted) => exercises.find(({ name }) => name === wanted));
  if (!source || !target) throw new Error(`The programs lack ${MERGED.join(" or ")}.`);
  const others = writesOfOthers(club);

  printTable(`Others' writes, ${rate} a second, beside heavy work: ${club.title}`, [
    ...["Work", "Took, ms", "Others' writes", "Allowed, ms", "Their slowest, ms", MEMORY],
  ]);
  /** The work lasts until its jobs are done too. */
  async function measure(name: string, work: () => Promise<unknown>) {
    await club.jobsDone();
    club.peakMemory();
    const whole = timed(() => work().then(() => club.jobsDone()));
    const times = await pacedDuring(whole, club, others, rate);
    const took = await whole;
    const allowed = Math.max(took * MOST_SHARE, ALWAYS_ALLOWED_MS);
    const figures = [took, times.length, allowed].map((figure) => figure.toFixed(0));
    printCells([name, ...figures, upTo(allowed, Math.max(...times), 0), peak(club.peakMemory())]);
  }
  async function expectImported(expected: number) {
    const imported = "workouts w ON w.id = s.workout_id WHERE w.import_id IS NOT NULL";
    const found = await club.count(`logged_sets s JOIN ${imported}`);
    if (found !== expected) throw new Error(`${found} imported sets are stored, not ${expected}.`);
  }

  const calm = await pacedDuring(sleep(CALM_MS), club, others, rate);
  const slowest = Math.max(...calm).toFixed(0);
  printCells(["None", String(CALM_MS), String(calm.length), "", slowest, peak(club.peakMemory())]);
  const varied = tenYears(member, exercises, sets);
  let importId: number | undefined;
  await measure(`An import of ${sets} sets`, async () => {
    importId = (await club.json<ImportResult>(varied)).import?.id;
  });
  await expectImported(sets);
  await measure("Undoing it", () =>
    club.send({ token, method: "DELETE", path: `/api/imports/${importId}` }),
  );
  await expectImported(0);

  await club.send(varied);
  const ofOneExercise = tenYears(member, [source], sets, 10);
  await measure("A second import, of one exercise", () => club.send(ofOneExercise));
  await expectImported(sets * 2);
  await measure(`${RECORDS} typed records, dated nine years ago`, async () => {
    for (let turn = 0; turn < RECORDS; turn++) await club.send(typedRecord(member, turn, 9 * 365));
  });
  const merge = {
    token: club.admin,
    method: "PUT",
    path: `/api/admin/exercises/${source.id}/merge`,
    body: JSON.stringify({ into_id: target.id }),
  };
  await measure("Merging that exercise, for the whole club", () => club.send(merge));
  if ((await club.count(`logged_sets WHERE exercise_id = ${source.id}`)) > 0)
    throw new Error("The merge left sets behind.");
  const body = JSON.stringify({ current_password: club.password });
  await measure(`Deleting the account, with ${sets * 2} sets`, () =>
    club.send({ token, method: "DELETE", path: "/api/me", body }),
  );
  await expectImported(0);
  await printIdleMemory(club, "after that");
}

/** Free workouts of one set: light, so that their time is the wait, and they never run out. */
function* writesOfOthers(club: Club): Generator<Request> {
  for (;;) {
    for (const athlete of club.athletes)
      yield freeWorkout(athlete, [{ exercise: "Fondos", reps: 5 }]);
  }
}
