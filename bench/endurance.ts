// Mixed work on many connections, with a burst of sign-ins half-way through.

import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "./club.ts";
import { verdict } from "./report.ts";
import { adminLists, mixed, reads } from "./workloads.ts";
import { driveAndListen, type Load, type Request } from "./wrk.ts";

const SIGN_INS = 100;
const MOST_LOADED_MB = 150;

/** Prints what happened, and tells whether every request succeeded and nothing was lost. */
export async function endure(club: Club, writes: Request[], load: Load): Promise<boolean> {
  const requests = mixed(writes, await reads(club), adminLists(club));
  const [{ measure, completions, refusals }, signedIn] = await Promise.all([
    driveAndListen(club, requests, load),
    sleep(load.seconds * 500).then(() => signInAtOnce(club)),
  ]);
  await club.jobsDone();
  const lost = completions.length - club.countPaid(completions);
  const isWhole = lost === 0 && measure.failures === 0 && signedIn === SIGN_INS;
  console.log(`
## ${load.connections} connections of mixed work for ${load.seconds} s

- ${measure.rate.toFixed(0)} requests/s, p50 ${measure.p50.toFixed(1)} ms, p99 ${measure.p99.toFixed(1)} ms
- ${signedIn} of ${SIGN_INS} sign-ins at once succeeded, half-way through
- ${measure.failures} requests failed, ${refusals.filter((status) => status >= 500).length} with a 5xx
- ${lost} of ${completions.length} acknowledged completions lack their 50 points, ${verdict(isWhole)}
- Peak memory: ${measure.memory.toFixed(0)} MB, ${verdict(measure.memory <= MOST_LOADED_MB)}`);
  return isWhole;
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
