// Measures a binary with a club and with one ten times its size. See docs/performance.md.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Club } from "./club.ts";
import { printGrowth, printHeading, printRow, type Row, verdict } from "./report.ts";
import { adminLists, completions, mixed, reads } from "./workloads.ts";
import { drive, driveAndListen, type Request } from "./wrk.ts";

const { values: options } = parseArgs({
  options: {
    binary: { type: "string", default: "target/release/valka" },
    members: { type: "string", default: "1000" },
    seconds: { type: "string", default: "5" },
    connections: { type: "string", default: "32" },
    "mixed-seconds": { type: "string", default: "60" },
  },
});
const load = { seconds: positive(options.seconds), connections: positive(options.connections) };
const mixedLoad = { seconds: positive(options["mixed-seconds"]), connections: 256 };
const SIGN_INS = 100;
const MOST_IDLE_MB = 50;
const MOST_LOADED_MB = 150;

process.once("SIGINT", () => process.exit(130));
const small = await open(positive(options.members));
const smallRun = await measure(small);
small.close();
const large = await open(positive(options.members) * 10);
const largeRun = await measure(large);
printGrowth(smallRun.rows, largeRun.rows);
await endure(large, largeRun.unsent);
large.close();

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`Expected a whole number above 0, not '${text}'.`);
  return Number(text);
}

async function open(members: number): Promise<Club> {
  const club = new Club(resolve(options.binary), members);
  await club.start();
  return club;
}

async function measure(club: Club): Promise<{ rows: Row[]; unsent: Request[] }> {
  await sleep(2000);
  const idle = club.peakMemory();
  printHeading(`${club.athletes.length} members, ${club.count("completions")} completions`);
  const ping = await drive(club, [{ path: "/_ping" }], load);
  printRow({ name: "/_ping", ...ping }, ping);
  const rows: Row[] = [];
  const add = (row: Row) => {
    rows.push(row);
    printRow(row, ping);
    if (row.failures > 0 || row.rate === 0) process.exitCode = 1;
  };
  for (const { requests, ...work } of [...(await reads(club)), ...adminLists(club)]) {
    await warmUp(club, requests);
    add({ ...work, ...(await drive(club, requests, load)) });
  }

  const writes = completions(club);
  const written = await driveAndListen(club, writes, load);
  const stopped = performance.now();
  await club.jobsDone();
  // A completion counts once its points are in, so the workers' catching up is part of the time.
  const seconds = load.seconds + (performance.now() - stopped) / 1000;
  const rate = countPaid(club, written.completions) / seconds;
  add({ name: "Completion with its points", share: 50, ...written.measure, rate });
  console.log(`\nIdle memory: ${idle.toFixed(0)} MB, ${verdict(idle <= MOST_IDLE_MB)}`);
  return { rows, unsent: writes.slice(written.completions.length + load.connections) };
}

/** Until each request has been answered once, which fills the caches. */
async function warmUp(club: Club, requests: Request[]): Promise<void> {
  for (let seconds = 1; ; seconds *= 2) {
    const { rate } = await drive(club, requests, { ...load, seconds });
    if (rate * seconds >= requests.length) return;
  }
}

async function endure(club: Club, writes: Request[]): Promise<void> {
  const requests = mixed(writes, await reads(club), adminLists(club));
  const [{ measure, completions, refusals }, signedIn] = await Promise.all([
    driveAndListen(club, requests, mixedLoad),
    sleep(mixedLoad.seconds * 500).then(() => signInAtOnce(club)),
  ]);
  await club.jobsDone();
  const lost = completions.length - countPaid(club, completions);
  const isWhole = lost === 0 && measure.failures === 0 && signedIn === SIGN_INS;
  if (!isWhole) process.exitCode = 1;
  console.log(`
## ${mixedLoad.connections} connections of mixed work for ${mixedLoad.seconds} s

- ${measure.rate.toFixed(0)} requests/s, p50 ${measure.p50.toFixed(1)} ms, p99 ${measure.p99.toFixed(1)} ms
- ${signedIn} of ${SIGN_INS} sign-ins at once succeeded, half-way through
- ${measure.failures} requests failed, ${refusals.filter((status) => status >= 500).length} with a 5xx
- ${lost} of ${completions.length} acknowledged completions lack their 50 points, ${verdict(isWhole)}
- Peak memory: ${measure.memory.toFixed(0)} MB, ${verdict(measure.memory <= MOST_LOADED_MB)}`);
}

function countPaid(club: Club, ids: number[]): number {
  const paid = "points = 50 AND completion_id IN (SELECT value FROM json_each(?))";
  return club.count(`points_ledger WHERE ${paid}`, JSON.stringify(ids));
}

async function signInAtOnce(club: Club): Promise<number> {
  const signIn = (_: unknown, index: number) =>
    fetch(`${club.url}/api/auth/login`, {
      method: "POST",
      body: JSON.stringify({ email: `atleta${index + 1}@demo.invalid`, password: club.password }),
    });
  const answers = await Promise.all(Array.from({ length: SIGN_INS }, signIn));
  return answers.filter((answer) => answer.ok).length;
}
