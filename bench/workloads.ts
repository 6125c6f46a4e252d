// The requests of each kind of work.

import type { ComingClasses, MemberClass } from "../frontend/src/shared/generated/types.ts";
import type { Club, Request } from "./club.ts";
import { completion, SETS, someSets } from "./training.ts";

export type Workload = {
  name: string;
  /** The least part of `/_ping`'s rate that it should reach, as its denominator. */
  share?: number;
  /** Its answers are cached, in whole or in part, so each is asked for once beforehand. */
  isCached?: boolean;
  /** Fewer than the usual, for work that only a coach or two ask for at once. */
  connections?: number;
  requests: Request[];
};

const ADMIN_LISTS = ["members", "enrollments", "completions", "leave-surveys", "programs"];
const MEMBERS_SCREENS = ["/classes", "/api/notifications", "/friends/activity", "/board"];
/** How many bookings are made before one is given up. */
const BOOKINGS_HELD = 64;
const HOUR_MS = 3_600_000;

export async function reads(club: Club): Promise<Workload[]> {
  const programs = await linked(club, "/programs", /href="\/programs\/(\d+)-/g);
  const lessons = await linked(club, "/library", /href="(\/library\/\d+-[^"]+)"/g);
  const details = programs.map((id) => `/api/programs/${id}`);
  const byVisitors = (...paths: string[]) => paths.map((path) => ({ path }));
  const byMembers = (...paths: string[]) =>
    club.athletes.map(({ token }, index) => ({ token, path: paths[index % paths.length] ?? "" }));
  const cached = [
    { name: "Landing", share: 3, requests: byVisitors("/") },
    { name: "Catalogue, visitors", share: 3, requests: byVisitors("/programs") },
    { name: "Catalogue, members", share: 3, requests: byMembers("/programs") },
    { name: "Lessons, visitors", share: 3, requests: byVisitors(...lessons) },
    { name: "Lessons, members", share: 3, requests: byMembers(...lessons) },
    { name: "/api/programs", share: 3, requests: byMembers("/api/programs") },
    { name: "/api/programs/{id}", share: 3, requests: byMembers(...details) },
    { name: "/api/dashboard", share: 15, requests: byMembers("/api/dashboard") },
  ];
  return [
    ...cached.map((work) => ({ ...work, isCached: true })),
    { name: "/dashboard", share: 20, requests: byMembers("/dashboard") },
    { name: "/workout", share: 20, requests: byMembers("/workout") },
    ...MEMBERS_SCREENS.map((path) => ({ name: path, requests: byMembers(path) })),
  ];
}

/** All but the coach's view, whose first read is a case apart. */
export async function staffReads(club: Club): Promise<Workload[]> {
  const [fullest] = await openClasses(club);
  const read = (path: string, name = path) => ({ name, requests: [{ path, token: club.admin }] });
  return [
    ...[...ADMIN_LISTS, "adherence"].map((list) => read(`/api/admin/${list}`)),
    { ...read(`/admin/classes/${fullest?.id}/mode`, "Class mode's pack"), connections: 2 },
  ];
}

/** Everyone books a class, and gives it up a little later. */
export async function bookings(club: Club): Promise<Workload> {
  const classes = await openClasses(club);
  const change = (method: string, turn: number) => {
    const index = turn % club.athletes.length;
    const path = `/api/classes/${classes[index % classes.length]?.id}/booking`;
    return { method, path, token: club.athletes[index]?.token };
  };
  const requests = club.athletes.flatMap((_, turn) => [
    change("PUT", turn + BOOKINGS_HELD),
    change("DELETE", turn),
  ]);
  return { name: "Booking, and giving it up", requests };
}

/** Coming ones that will not start meanwhile, the fullest first. */
export async function openClasses(club: Club): Promise<MemberClass[]> {
  const { classes } = await club.json<ComingClasses>({ token: club.admin, path: "/api/classes" });
  const open = classes.filter(({ starts_at }) => Date.parse(starts_at) > Date.now() + HOUR_MS);
  if (open.length === 0) throw new Error("No class is open for booking.");
  return open.toSorted((one, other) => other.booked_count - one.booked_count);
}

/** Every athlete's next session, then the one after it, and so on. */
export function completions(club: Club, { withSets = true } = {}): Request[] {
  const own = club.athletes.flatMap((athlete, index) =>
    athlete.session_ids.map((session, round) => ({
      round,
      ...completion(athlete, session, withSets ? someSets(index + round) : []),
    })),
  );
  return own.toSorted((first, second) => first.round - second.round);
}

/** How many of these completions have their points and all their sets. */
export function countWhole(club: Club, ids: number[]): Promise<number> {
  const sets = `SELECT count(*) FROM workouts w JOIN logged_sets s ON s.workout_id = w.id
    WHERE w.completion_id = p.completion_id`;
  const paid = `points = 50 AND completion_id IN (${[0, ...ids].join()})`;
  return club.count(`points_ledger p WHERE ${paid} AND (${sets}) = ${SETS}`);
}

/** Each write is followed by one request of each kind, and every tenth by one of the staff's. */
export function* mix(writes: Request[], members: Workload[], staff: Workload[]) {
  for (const [turn, write] of writes.entries()) {
    yield write;
    yield* members.flatMap(({ requests }) => requests[turn % requests.length] ?? []);
    if (turn % 10 === 0) yield* staff[(turn / 10) % staff.length]?.requests ?? [];
  }
}

async function linked(club: Club, path: string, link: RegExp): Promise<string[]> {
  const html = await club.send({ path });
  const found = new Set([...html.matchAll(link)].flatMap(([, part]) => part ?? []));
  if (found.size === 0) throw new Error(`${path} has no link like ${link}.`);
  return [...found];
}
