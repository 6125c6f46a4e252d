// Runs one kind of work on two clubs in turns, so that a busy machine slows both alike.

import type { Club } from "./club.ts";
import { median, timed } from "./timing.ts";
import { completions, countWhole, type Workload } from "./workloads.ts";
import { drive, driveOnce, type Load, type Measure } from "./wrk.ts";

export type Runner = { club: Club; round: () => Promise<Measure> };
/** `ping` is the rate of `/_ping`, and `part` is how many times this work's rate it is. */
export type Figures = Measure & { ping: number; part: number };

const LONGEST_WARM_UP = 64;
/** More than any round sends in a second, so that wrk need not read them all. */
const COMPLETIONS_A_SECOND = 5000;

export async function compare(
  [small, large]: [Runner, Runner],
  load: Load & { rounds: number },
): Promise<[Figures, Figures]> {
  const ofSmall: Figures[] = [];
  const ofLarge: Figures[] = [];
  for (let round = 0; round < load.rounds; round++) {
    ofSmall.push(await besidePing(small, load));
    ofLarge.push(await besidePing(large, load));
  }
  return [sumUp(ofSmall), sumUp(ofLarge)];
}

/** Goes round and round its requests. A round goes on from the last one. */
export async function repeater(club: Club, work: Workload, load: Load): Promise<Runner> {
  const { name, requests, isCached, connections = load.connections } = work;
  // wrk would take a redirection to the landing for a success.
  for (const request of requests.slice(0, 1)) await club.send(request);
  let sent = 0;
  const round = async (seconds = load.seconds) => {
    const next = sent % requests.length;
    const inTurn = [...requests.slice(next), ...requests.slice(0, next)];
    const measure = await drive(club, inTurn, { seconds, connections });
    sent += measure.requests;
    return measure;
  };
  for (let seconds = 1; isCached && sent < requests.length; seconds *= 2) {
    if (seconds > LONGEST_WARM_UP) throw new Error(`${name} is too slow to measure.`);
    await round(seconds);
  }
  return { club, round };
}

/** Completes a new session with each request. */
export function completer(club: Club, load: Load): Runner {
  const unsent = completions(club);
  const round = async () => {
    const some = unsent.slice(0, COMPLETIONS_A_SECOND * load.seconds);
    const { measure, completions: ids } = await driveOnce(club, some, load);
    // A completion counts once its points are in, so the workers' catching up is part of the time.
    const seconds = load.seconds + (await timed(() => club.jobsDone())) / 1000;
    unsent.splice(0, measure.requests + load.connections);
    const whole = await countWhole(club, ids);
    return {
      ...measure,
      rate: whole / seconds,
      failures: measure.failures + ids.length - whole,
      memory: Math.max(measure.memory, club.peakMemory()),
    };
  };
  return { club, round };
}

async function besidePing({ club, round }: Runner, load: Load): Promise<Figures> {
  const ping = await drive(club, [{ path: "/_ping" }], { ...load, seconds: 1 });
  const measure = await round();
  return { ...measure, ping: ping.rate, part: ping.rate / measure.rate };
}

function sumUp(rounds: Figures[]): Figures {
  const all = (key: keyof Figures) => rounds.map((one) => one[key]);
  const total = (key: keyof Figures) => all(key).reduce((sum, value) => sum + value);
  return {
    rate: median(all("rate")),
    ping: median(all("ping")),
    part: median(all("part")),
    mean: median(all("mean")),
    p50: median(all("p50")),
    p99: median(all("p99")),
    memory: Math.max(...all("memory")),
    requests: total("requests"),
    failures: total("failures"),
  };
}
