// The requests of each kind of work.

import type { Club } from "./club.ts";
import type { Request } from "./wrk.ts";

/** `share` is the least part of `/_ping`'s rate that it should reach, as its denominator. */
export type Workload = { name: string; share?: number; requests: Request[] };

const ADMIN_LISTS = [
  "members",
  "enrollments",
  "completions",
  "leave-surveys",
  "programs",
  "adherence",
  "coaching",
];

export async function reads(club: Club): Promise<Workload[]> {
  const programs = await linked(club, "/programs", /href="\/programs\/(\d+)-/g);
  const lessons = await linked(club, "/library", /href="(\/library\/\d+-[^"]+)"/g);
  const details = programs.map((id) => `/api/programs/${id}`);
  const byVisitors = (...paths: string[]) => paths.map((path) => ({ path }));
  const byMembers = (...paths: string[]) =>
    club.athletes.map(({ token }, index) => ({ token, path: paths[index % paths.length] ?? "" }));
  return [
    { name: "Landing", share: 3, requests: byVisitors("/") },
    { name: "Catalogue, visitors", share: 3, requests: byVisitors("/programs") },
    { name: "Catalogue, members", share: 3, requests: byMembers("/programs") },
    { name: "Lessons, visitors", share: 3, requests: byVisitors(...lessons) },
    { name: "Lessons, members", share: 3, requests: byMembers(...lessons) },
    { name: "/api/programs", share: 3, requests: byMembers("/api/programs") },
    { name: "/api/programs/{id}", share: 3, requests: byMembers(...details) },
    { name: "/api/dashboard", share: 15, requests: byMembers("/api/dashboard") },
    { name: "/dashboard", requests: byMembers("/dashboard") },
  ];
}

export function adminLists(club: Club): Workload[] {
  return ADMIN_LISTS.map((list) => `/api/admin/${list}`).map((path) => ({
    name: path,
    requests: [{ path, token: club.admin }],
  }));
}

/** Every athlete's next session, then the one after it, and so on. */
export function completions(club: Club): Request[] {
  const own = club.athletes.flatMap(({ token, enrollment_id, attempt, session_ids }) =>
    session_ids.map((session, round) => ({
      round,
      token,
      method: "PUT",
      path: `/api/enrollments/${enrollment_id}/attempts/${attempt}/completions/${session}`,
      body: JSON.stringify({ rpe: 7, notes: "Buena sesión" }),
    })),
  );
  return own.toSorted((first, second) => first.round - second.round);
}

/** Each write is followed by one read of each kind, and every tenth by an admin's list. */
export function mixed(writes: Request[], reading: Workload[], lists: Workload[]): Request[] {
  return writes.flatMap((write, turn) => [
    write,
    ...reading.flatMap(({ requests }) => requests[turn % requests.length] ?? []),
    ...(turn % 10 === 0 ? (lists[(turn / 10) % lists.length]?.requests ?? []) : []),
  ]);
}

async function linked(club: Club, page: string, link: RegExp): Promise<string[]> {
  const html = await (await fetch(club.url + page)).text();
  const found = new Set([...html.matchAll(link)].flatMap(([, part]) => part ?? []));
  if (found.size === 0) throw new Error(`${page} has no link like ${link}.`);
  return [...found];
}
