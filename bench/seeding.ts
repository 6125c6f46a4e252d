// Seeds each size of club once, and gives every part a copy of its own.

import { setTimeout as sleep } from "node:timers/promises";
import { Club } from "./club.ts";
import type { Options } from "./options.ts";
import { timed } from "./timing.ts";

/** Within this, a server that has started adds its recurring jobs. */
const SCHEDULER_MS = 500;

const seeded = new Map<string, Club>();
const copies: Club[] = [];

/** Its server is not yet started. */
export async function smallClub(options: Options): Promise<Club> {
  return copyOf(options, options.members);
}

export async function largeClub(options: Options): Promise<Club> {
  return copyOf(options, options.members * 10);
}

export async function closeClubs(): Promise<void> {
  for (const club of copies.splice(0)) await club.close();
}

async function copyOf(options: Options, members: number): Promise<Club> {
  const key = `${members} ${options.postgres}`;
  const original = seeded.get(key) ?? (await seed(options, members));
  seeded.set(key, original);
  const copy = new Club(options);
  copies.push(copy);
  await copy.copyFrom(original);
  return copy;
}

async function seed(options: Options, members: number): Promise<Club> {
  const club = new Club(options);
  const start = performance.now();
  await club.database.create();
  club.athletes = club.seed(`members:${members}`);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  const counts = [];
  for (const table of ["completions", "logged_sets", "records", "attendances", "notifications"])
    counts.push(`${await club.count(table)} ${table.replace("_", " ")}`);
  console.log(`\nSeeded ${club.title} in ${seconds} s: ${counts.join(", ")}.`);
  await settle(club);
  return club;
}

/** As after some time in service: its first jobs are done, among them a look at every athlete. */
async function settle(club: Club): Promise<void> {
  await club.start();
  const time = await timed(() => sleep(SCHEDULER_MS).then(() => club.jobsDone()));
  await club.stop();
  console.log(`Its first jobs took ${(time / 1000).toFixed(0)} s.`);
}
