// The requests with which a member trains, and brings in a long history.

import { randomUUID } from "node:crypto";
import type {
  ExerciseGuide,
  ProgramDetail,
  ProgramSummary,
} from "../frontend/src/shared/generated/types.ts";
import type { Athlete, Club, Request } from "./club.ts";

export type Trained = Pick<ExerciseGuide, "name" | "measure">;

const EVERY_DAY = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const EXERCISES = ["Dominadas", "Flexiones", "Fondos", "Sentadillas", "Flexiones inclinadas"];
const SETS_IN_A_ROW = 4;
const SETS_IN_A_WORKOUT = 20;
const DAY_MS = 86_400_000;
export const SETS = 25;

/** Five sets of five exercises. They vary, so that some are records and most are not. */
export function someSets(turn: number) {
  const reps = (set: number) => 4 + ((turn * 7) % 9) + (set % 2);
  const ofEach = (exercise: string) =>
    Array.from({ length: SETS / EXERCISES.length }, (_, set) => ({ exercise, reps: reps(set) }));
  return EXERCISES.flatMap(ofEach);
}

export function completion(athlete: Athlete, session: number, sets: object[]): Request {
  const { token, enrollment_id, attempt } = athlete;
  const path = `/api/enrollments/${enrollment_id}/attempts/${attempt}/completions/${session}`;
  const body = JSON.stringify({ rpe: 7, notes: "Buena sesión", sets });
  return { token, method: "PUT", path, body };
}

export function freeWorkout(
  { token }: Athlete,
  sets: object[],
  id: string = randomUUID(),
  age?: number,
): Request {
  const performed_at = age && `${daysAgo(age)}T12:00:00Z`;
  const body = JSON.stringify({ title: "Barras", rpe: 7, sets, performed_at });
  return { token, method: "PUT", path: `/api/free-workouts/${id}`, body };
}

export function typedRecord({ token }: Athlete, turn: number, age: number): Request {
  const mark = { type: "Dominadas", value: 1 + (turn % 3), unit: "reps", date: daysAgo(age + 1) };
  return { token, method: "POST", path: "/api/records", body: JSON.stringify(mark) };
}

function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
}

export async function programsOf(club: Club): Promise<ProgramDetail[]> {
  const token = club.admin;
  const programs = await club.json<ProgramSummary[]>({ token, path: "/api/programs" });
  const read = ({ id }: ProgramSummary) =>
    club.json<ProgramDetail>({ token, path: `/api/programs/${id}` });
  return Promise.all(programs.map(read));
}

export function exercisesOf(programs: ProgramDetail[]): ExerciseGuide[] {
  return [...new Map(programs.flatMap(({ guides }) => guides).map((it) => [it.id, it])).values()];
}

/** Begins the first program anew, for every day. Going through the last ends any attempt at it. */
export async function startOver(club: Club, athlete: Athlete, programs: ProgramDetail[]) {
  for (const program of [programs.at(-1), programs[0]]) {
    const body = JSON.stringify({ program_id: program?.id, training_days: EVERY_DAY });
    const request = { token: athlete.token, method: "POST", path: "/api/enrollments", body };
    const { id, attempt } = await club.json<{ id: number; attempt: number }>(request);
    Object.assign(athlete, { enrollment_id: id, attempt });
  }
}

/** A Hevy export of ten years, in which every exercise slowly gets better. */
export function tenYears(
  { token }: Athlete,
  exercises: Trained[],
  sets: number,
  hour = 18,
): Request {
  const workouts = Math.ceil(sets / SETS_IN_A_WORKOUT);
  const rows = ["title,start_time,exercise_title,weight_kg,reps,duration_seconds"];
  for (let set = 0; set < sets; set++) {
    const workout = Math.floor(set / SETS_IN_A_WORKOUT);
    const day = daysAgo(2 + Math.floor(((workouts - workout) * 3650) / workouts));
    const exercise = exercises[Math.floor(set / SETS_IN_A_ROW) % exercises.length];
    const amount = 4 + Math.floor(workout / 100) - (set % SETS_IN_A_ROW);
    const counts = exercise?.measure === "seconds" ? `,${amount * 3}` : `${amount},`;
    rows.push(`Barras,${day} ${hour}:00:00,${exercise?.name},,${counts}`);
  }
  return { token, method: "POST", path: "/api/imports", body: rows.join("\n") };
}

/** A condition on a table with a `member_id`. */
export async function rowsOf(club: Club, { token }: Athlete): Promise<string> {
  const { email } = await club.json<{ email: string }>({ token, path: "/api/me" });
  return `member_id = (SELECT id FROM members WHERE email = '${email}')`;
}
