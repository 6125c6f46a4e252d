// Seeds each size of club once, and gives every part a copy of its own.

import { Club } from "./club.ts";
import type { Options } from "./options.ts";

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
  return club;
}
