// What a member with ten years of sets pays for each page and write, against a new one.

import { randomUUID } from "node:crypto";
import type { Me, ProgramDetail, Workout } from "../../frontend/src/shared/generated/types.ts";
import type { Athlete, Club, Request } from "../club.ts";
import type { Options } from "../options.ts";
import { MEMORY, peak, printCells, printIdleMemory, printTable, upTo } from "../report.ts";
import { smallClub } from "../seeding.ts";
import { median, timed } from "../timing.ts";
import {
  completion,
  exercisesOf,
  freeWorkout,
  programsOf,
  rowsOf,
  someSets,
  startOver,
  tenYears,
  typedRecord,
} from "../training.ts";
import { openClasses } from "../workloads.ts";

const MOST_RATIO = 2;
const MOST_COMPLETIONS = 1000;
const SETS_FOR_A_COMPLETION = 50;
const FRIENDS = 5;
/** Corrections, deletions and undoing share one rate limit. */
const MOST_WRITE_TURNS = 30;
const PAGES = [
  ...["/dashboard", "/api/dashboard", "/workout", "/train", "/workouts", "/skills"],
  ...["/api/suggestions", "/progress", "/api/muscle-balance", "/history", "/api/history/logbook"],
  ...[
    "/profile",
    "/api/records?limit=5",
    "/api/records",
    "/api/records/series",
    "/exercises",
    "/programs",
    "/connections",
  ],
  ...["/classes", "/notifications", "/friends/activity", "/api/friends-activity?own=true"],
  ...["/board", "/comments", "/messages"],
];

type Call = (by: Athlete, turn: number) => Request;

/** The new member and the old one. */
class Pair {
  readonly club: Club;
  readonly athletes: Athlete[];

  constructor(club: Club, athletes: Athlete[]) {
    this.club = club;
    this.athletes = athletes;
  }

  /** The two take turns, so that a busy moment falls on both. Gives each one's answers. */
  async compare(name: string, turns: number, call: Call): Promise<Map<Athlete, string[]>> {
    const times = this.athletes.map((): number[] => []);
    const answers = new Map(this.athletes.map((athlete): [Athlete, string[]] => [athlete, []]));
    this.club.peakMemory();
    for (let turn = 0; turn < turns; turn++) {
      for (const [index, athlete] of this.athletes.entries()) {
        const request = call(athlete, turn);
        const send = async () => answers.get(athlete)?.push(await this.club.send(request));
        times[index]?.push(await timed(send));
        if (request.method) await this.club.jobsDone();
      }
    }
    const [fresh = 0, old = 0] = times.map(median);
    const figures = [fresh.toFixed(2), old.toFixed(2), upTo(MOST_RATIO, old / fresh)];
    printCells([name, ...figures, peak(this.club.peakMemory())]);
    return answers;
  }
}

export async function history(options: Options) {
  const club = await smallClub(options);
  const completed = Math.min(MOST_COMPLETIONS, Math.ceil(options.sets / SETS_FOR_A_COMPLETION));
  const [newcomer, veteran] = [club.addAthlete(0), club.addAthlete(completed)];
  await club.start();
  const programs = await programsOf(club);
  const exercises = exercisesOf(programs);
  await club.send(tenYears(veteran, exercises, options.sets));
  for (const athlete of [newcomer, veteran]) {
    await startOver(club, athlete, programs);
    await makeFriends(club, athlete);
  }
  await club.jobsDone();
  // So that the import's memory is in no row.
  await club.stop();
  await club.start();

  const own = await rowsOf(club, veteran);
  const sets = `${await club.count(`logged_sets WHERE ${own}`)} sets of ${exercises.length} exercises`;
  printTable(`A long history: ${sets} and ${completed} completions, among ${club.title}`, [
    ...["Request", "New member, ms", "Ten years, ms", `Ratio, up to ${MOST_RATIO}`, MEMORY],
  ]);
  const pair = new Pair(club, [newcomer, veteran]);
  const writes = Math.min(options.turns, MOST_WRITE_TURNS);
  // First, because suggestions follow a session.
  const completions = sessionsOf(programs[0]).slice(0, writes);
  const complete: Call = (athlete, turn) =>
    completion(athlete, completions[turn]?.id ?? 0, completions[turn]?.sets ?? []);
  await pair.compare("A completion with its sets", completions.length, complete);

  const { id, path } = exercises.find(({ name }) => name === "Dominadas") ?? {};
  const ofExercise = [`${path}`, `/api/exercises/${id}/progress`, `/api/exercises/${id}/sets`];
  for (const path of [...PAGES, ...ofExercise])
    await pair.compare(path, options.turns, ({ token }) => ({ token, path }));

  await compareCorrections(pair, writes);
  await compareMistypedBests(pair, Math.ceil(writes / 3));
  await compareOtherWrites(pair, writes);
  await pair.compare("Undoing a completion", completions.length, (athlete, turn) =>
    removal(complete(athlete, completions.length - 1 - turn)),
  );
  await printIdleMemory(club, "after that");
  await measureUpgrade(club, own);
}

async function makeFriends(club: Club, { token }: Athlete) {
  const idOf = async (token: string) => (await club.json<Me>({ token, path: "/api/me" })).id;
  const ask = async (token: string, other: string) => {
    const body = JSON.stringify({ member_id: await idOf(other) });
    await club.send({ token, method: "POST", path: "/api/friendships", body });
  };
  for (const friend of club.athletes.slice(0, FRIENDS)) {
    await ask(token, friend.token);
    await ask(friend.token, token);
  }
}

/** With three sets of each exercise. The last is left out, so that the program stays under way. */
function sessionsOf(program?: ProgramDetail) {
  const sessions = program?.weeks.flatMap((week) => week.sessions) ?? [];
  return sessions.slice(0, -1).map(({ id, exercises }) => {
    const names = exercises.flatMap((row) => (row.type === "exercise" ? [row.name] : []));
    return { id, sets: names.flatMap((exercise) => [6, 5, 5].map((reps) => ({ exercise, reps }))) };
  });
}

async function compareCorrections(pair: Pair, turns: number) {
  const { club } = pair;
  const oldest = new Map<Athlete, Workout | undefined>();
  for (const athlete of pair.athletes) {
    const own = `workouts WHERE ${await rowsOf(club, athlete)}`;
    const id = await club.database.number(`SELECT id FROM ${own} ORDER BY performed_at LIMIT 1`);
    const request = { token: athlete.token, path: `/api/workouts?from=${id}` };
    oldest.set(athlete, (await club.json<{ workouts: Workout[] }>(request)).workouts[0]);
  }
  await pair.compare("Correcting a set of the oldest workout", turns, (athlete, turn) => {
    const { id, sets = [] } = oldest.get(athlete) ?? {};
    // The last with repetitions, because a warm-up has no records to find again.
    const changed = sets.findLast(({ reps }) => reps);
    const corrected = sets.map((set) => (set === changed ? { ...set, reps: 7 + (turn % 2) } : set));
    const body = JSON.stringify({ sets: corrected });
    return { token: athlete.token, method: "PUT", path: `/api/workouts/${id}/sets`, body };
  });
}

/** The best set ever, as a slip of the finger gives. The best before it must then be found. */
async function compareMistypedBests(pair: Pair, turns: number) {
  const ids = Array.from({ length: turns }, () => randomUUID());
  const mistyped: Call = (athlete, turn) =>
    freeWorkout(athlete, [{ exercise: "Dominadas", reps: 100 + turn }], ids[turn]);
  await pair.compare("A best set ever", turns, mistyped);
  await pair.compare("Deleting a best set ever", turns, (athlete, turn) =>
    removal(mistyped(athlete, turns - 1 - turn)),
  );
}

async function compareOtherWrites(pair: Pair, turns: number) {
  const ids = Array.from({ length: turns }, () => randomUUID());
  const free: Call = (athlete, turn) => freeWorkout(athlete, someSets(turn), ids[turn]);
  await pair.compare("A free workout", turns, free);
  await pair.compare("Deleting a free workout", turns, (by, turn) => removal(free(by, turn)));
  await pair.compare("A free workout dated nine years ago", Math.ceil(turns / 3), (by, turn) =>
    freeWorkout(by, someSets(turn), randomUUID(), 9 * 365 + turn),
  );

  for (const [when, age] of [
    ["yesterday", 0],
    ["nine years ago", 9 * 365],
  ] as const) {
    const name = `record dated ${when}`;
    const made = await pair.compare(`A typed ${name}`, turns, (by, turn) =>
      typedRecord(by, turn, age),
    );
    await pair.compare(`Deleting a ${name}`, turns, (athlete, turn) => {
      const { id }: { id: number } = JSON.parse(made.get(athlete)?.[turn] ?? "{}");
      return removal({ token: athlete.token, path: `/api/records/${id}` });
    });
  }
  const path = `/api/classes/${(await openClasses(pair.club))[0]?.id}/booking`;
  await pair.compare("Booking, and giving it up", turns, ({ token }, turn) => {
    return { token, method: turn % 2 === 0 ? "PUT" : "DELETE", path };
  });
}

function removal({ token, path }: Request): Request {
  return { token, method: "DELETE", path };
}

/** Takes the member's sets back to how the first release left them. */
async function measureUpgrade(club: Club, own: string) {
  const unlink = `UPDATE logged_sets SET exercise_id = NULL, performed_at = NULL WHERE ${own};
    UPDATE records SET exercise_id = NULL WHERE ${own}; DELETE FROM exercise_marks WHERE ${own}`;
  printTable("An upgrade of that history", ["Start", "Seconds", MEMORY]);
  for (const [name, sql] of [
    ["Ordinary", ""],
    ["Linking every set", unlink],
  ] as const) {
    await club.stop();
    if (sql) await club.database.execute(sql);
    const time = await timed(() => club.start());
    await club.jobsDone();
    printCells([name, (time / 1000).toFixed(1), peak(club.peakMemory())]);
  }
  if ((await club.count("logged_sets WHERE exercise_id IS NULL")) > 0)
    throw new Error("Sets are unlinked.");
}
