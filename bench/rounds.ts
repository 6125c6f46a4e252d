// Runs one kind of work on two clubs in turns, so that a busy machine slows both alike.

import type { Club } from "./club.ts";
import { drive, driveAndListen, type Load, type Measure, type Request } from "./wrk.ts";

export type Runner = { club: Club; round: () => Promise<Measure> };
/** `ping` is the rate of `/_ping`, and `part` is how many times this work's rate it is. */
export type Figures = Measure & { ping: number; part: number };

const LONGEST_WARM_UP = 64;

export async function compare(
  [small, large]: [Runner, Runner],
  rounds: number,
  load: Load,
): Promise<[Figures, Figures]> {
  const ofSmall: Figures[] = [];
  const ofLarge: Figures[] = [];
  for (let round = 0; round < rounds; round++) {
    ofSmall.push(await besidePing(small, load));
    ofLarge.push(await besidePing(large, load));
  }
  return [sumUp(ofSmall), sumUp(ofLarge)];
}

/** Has each request answered once, which fills the caches. A round goes on from the last one. */
export async function reader(club: Club, requests: Request[], load: Load): Promise<Runner> {
  let sent = 0;
  const round = async (seconds = load.seconds) => {
    const next = sent % requests.length;
    const inTurn = [...requests.slice(next), ...requests.slice(0, next)];
    const measure = await drive(club, inTurn, { ...load, seconds });
    sent += measure.requests;
    return measure;
  };
  for (let seconds = 1; sent < requests.length; seconds *= 2) {
    if (seconds > LONGEST_WARM_UP) throw new Error(`${requests[0]?.path} is too slow to measure.`);
    await round(seconds);
  }
  return { club, round };
}

/** Takes the completions that it sends out of `unsent`. */
export function writer(club: Club, unsent: Request[], load: Load): Runner {
  const round = async () => {
    const { measure, completions } = await driveAndListen(club, unsent, load);
    const stopped = performance.now();
    await club.jobsDone();
    // A completion counts once its points are in, so the workers' catching up is part of the time.
    const seconds = load.seconds + (performance.now() - stopped) / 1000;
    unsent.splice(0, measure.requests + load.connections);
    if (unsent.length === 0) throw new Error("No session is left to complete. Use more members.");
    return { ...measure, rate: club.countPaid(completions) / seconds };
  };
  return { club, round };
}

async function besidePing({ club, round }: Runner, load: Load): Promise<Figures> {
  const ping = await drive(club, [{ path: "/_ping" }], { ...load, seconds: 1 });
  const measure = await round();
  return { ...measure, ping: ping.rate, part: ping.rate / measure.rate };
}

function sumUp(rounds: Figures[]): Figures {
  const sorted = (key: keyof Figures) => rounds.map((one) => one[key]).toSorted((a, b) => a - b);
  const median = (key: keyof Figures) => sorted(key)[Math.floor(rounds.length / 2)] ?? Number.NaN;
  const total = (key: keyof Figures) => sorted(key).reduce((sum, value) => sum + value);
  return {
    rate: median("rate"),
    ping: median("ping"),
    part: median("part"),
    p50: median("p50"),
    p99: median("p99"),
    memory: Math.max(...sorted("memory")),
    requests: total("requests"),
    failures: total("failures"),
  };
}
