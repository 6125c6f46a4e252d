// Drives a club with wrk.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Club, Request } from "./club.ts";

export type Load = { seconds: number; connections: number };
export type Measure = Omit<Summary, "seconds"> & { rate: number; memory: number };
type Summary = {
  requests: number;
  seconds: number;
  mean: number;
  p50: number;
  p99: number;
  failures: number;
};

/** Goes round the requests. wrk does not look at the answers. */
export async function drive(club: Club, requests: Request[], load: Load): Promise<Measure> {
  return run(club, requests, load, []);
}

/** Repeats no request. Also gives the completions that were acknowledged, and the status of each refusal. */
export async function driveOnce(club: Club, requests: Request[], load: Load) {
  const file = join(club.folder, "answers");
  const measure = await run(club, requests, load, [file]);
  if (measure.requests + load.connections >= requests.length)
    throw new Error("No session is left to complete. Use more members.");
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  const answers = lines.map((line) => line.split(" ").map(Number));
  return {
    measure,
    completions: [...new Set(answers.flatMap(([, id]) => (id ? [id] : [])))],
    refusals: answers.flatMap(([status]) => (status && status !== 200 ? [status] : [])),
  };
}

async function run(club: Club, requests: Request[], load: Load, more: string[]): Promise<Measure> {
  const file = join(club.folder, "requests");
  const line = ({ method = "GET", path, token = "", body = "" }: Request) =>
    `${method}\t${path}\t${token}\t${body}\n`;
  writeFileSync(file, requests.map(line).join(""));
  club.peakMemory();
  const { stdout } = await promisify(execFile)("wrk", [
    ...["--threads", "1", "--connections", String(load.connections)],
    ...["--duration", `${load.seconds}s`, "--timeout", "30s"],
    ...["--script", join(import.meta.dirname, "requests.lua"), club.url, "--", file, ...more],
  ]);
  const summary: Summary = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
  // wrk times only those that ended, so with fewer than one each the slow ones are not among them.
  if (summary.requests < load.connections)
    summary.mean = summary.p50 = summary.p99 = Number.POSITIVE_INFINITY;
  return { ...summary, rate: summary.requests / summary.seconds, memory: club.peakMemory() };
}
