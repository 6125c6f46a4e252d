// Measures a binary with a club and with one ten times its size.
// See docs/contributing/performance.md.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Club } from "./club.ts";
import { endure } from "./endurance.ts";
import { printHeading, printRow, verdict } from "./report.ts";
import { compare, type Runner, reader, writer } from "./rounds.ts";
import { adminLists, completions, reads, type Workload } from "./workloads.ts";

const { values: options } = parseArgs({
  options: {
    binary: { type: "string", default: "target/release/valka" },
    members: { type: "string", default: "1000" },
    rounds: { type: "string", default: "3" },
    seconds: { type: "string", default: "2" },
    connections: { type: "string", default: "32" },
    "mixed-seconds": { type: "string", default: "60" },
  },
});
const rounds = positive(options.rounds);
const load = { seconds: positive(options.seconds), connections: positive(options.connections) };
const mixedLoad = { seconds: positive(options["mixed-seconds"]), connections: 256 };
const MOST_IDLE_MB = 50;

process.once("SIGINT", () => process.exit(130));
const small = await open(positive(options.members));
const large = await open(positive(options.members) * 10);
await sleep(2000);
const idle = large.club.peakMemory();

printHeading(small.club, large.club);
for (const [index, { requests, ...work }] of small.workloads.entries()) {
  await measure(
    work,
    await reader(small.club, requests, load),
    await reader(large.club, large.workloads[index]?.requests ?? [], load),
  );
}
await measure(
  { name: "Completion with its points", share: 50 },
  writer(small.club, small.unsent, load),
  writer(large.club, large.unsent, load),
);
console.log(`\nIdle memory: ${idle.toFixed(0)} MB, ${verdict(idle <= MOST_IDLE_MB)}`);
small.club.close();
if (!(await endure(large.club, large.unsent, mixedLoad))) process.exitCode = 1;
large.club.close();

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`Expected a whole number above 0, not '${text}'.`);
  return Number(text);
}

async function open(members: number) {
  const club = new Club(resolve(options.binary), members);
  await club.start();
  const workloads = [...(await reads(club)), ...adminLists(club)];
  return { club, workloads, unsent: completions(club) };
}

async function measure(work: Omit<Workload, "requests">, ...runners: [Runner, Runner]) {
  const figures = await compare(runners, rounds, load);
  printRow(work, figures);
  if (figures.some(({ failures, rate }) => failures > 0 || rate === 0)) process.exitCode = 1;
}
