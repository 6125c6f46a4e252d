// Mixed work on many connections, with a burst of sign-ins half-way through.

import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "../club.ts";
import type { Options } from "../options.ts";
import { MEMORY, peak, printCells, printIdleMemory, printTable, upTo, verdict } from "../report.ts";
import { largeClub } from "../seeding.ts";
import { SETS } from "../training.ts";
import { bookings, completions, countWhole, mix, reads, staffReads } from "../workloads.ts";
import { driveOnce } from "../wrk.ts";
import { COACHS_VIEW } from "./coach.ts";

const MOST_SIGN_INS = 100;
const MOST_P99_OVER_MEAN = 5;
/** More than are sent in a second, so that wrk need not read them all. */
const COMPLETIONS_A_SECOND = 600;

export async function mixed(options: Options) {
  const load = { seconds: options["mixed-seconds"], connections: options["mixed-connections"] };
  const club = await largeClub(options);
  await club.start();
  const coachsView = { name: COACHS_VIEW, requests: [{ path: COACHS_VIEW, token: club.admin }] };
  const requests = mix(
    completions(club).slice(0, COMPLETIONS_A_SECOND * load.seconds),
    [...(await reads(club)), await bookings(club)],
    [...(await staffReads(club)), coachsView],
  );
  const signIns = Math.min(MOST_SIGN_INS, club.athletes.length);
  const [{ measure, completions: ids, refusals }, signedIn] = await Promise.all([
    driveOnce(club, [...requests], load),
    sleep(load.seconds * 500).then(() => signInAtOnce(club, signIns)),
  ]);
  await club.jobsDone();
  const lost = ids.length - (await countWhole(club, ids));
  const { rate, mean, p50, p99, failures, memory } = measure;
  if (lost > 0 || failures > 0 || signedIn < signIns) process.exitCode = 1;

  const heading = `Mixed work: ${load.connections} connections for ${load.seconds} s`;
  printTable(`${heading}, ${club.title}`, ["Measure", "Result"]);
  const statuses = refusals.length > 0 ? ` (${[...new Set(refusals)].join(", ")})` : "";
  for (const row of [
    ["Requests/s", rate.toFixed(0)],
    ["Mean / p50 / p99 ms", [mean, p50, p99].map((time) => time.toFixed(1)).join(" / ")],
    [`p99 over the mean, up to ${MOST_P99_OVER_MEAN}`, upTo(MOST_P99_OVER_MEAN, p99 / mean)],
    ["Failed requests, none", `${failures}${statuses}, ${verdict(failures === 0)}`],
    ["Sign-ins at once, all", `${signedIn} of ${signIns}, ${verdict(signedIn === signIns)}`],
    [
      `Acknowledged completions without their points or their ${SETS} sets, none`,
      `${lost} of ${ids.length}, ${verdict(lost === 0 && ids.length > 0)}`,
    ],
    [MEMORY, peak(Math.max(memory, club.peakMemory()))],
  ])
    printCells(row);
  await printIdleMemory(club, "after that");
}

async function signInAtOnce(club: Club, length: number): Promise<number> {
  const signIn = (_: unknown, index: number) => {
    const credentials = { email: `atleta${index + 1}@demo.invalid`, password: club.password };
    return club.send({
      method: "POST",
      path: "/api/auth/login",
      body: JSON.stringify(credentials),
    });
  };
  const answers = await Promise.allSettled(Array.from({ length }, signIn));
  return answers.filter(({ status }) => status === "fulfilled").length;
}
