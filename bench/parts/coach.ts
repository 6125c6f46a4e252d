// The coach's view, in a club and in one ten times its size, from its first read on.

import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "../club.ts";
import type { Options } from "../options.ts";
import { MEMORY, MOST_GROWTH, peak, printCells, printTable, upTo } from "../report.ts";
import { largeClub, smallClub } from "../seeding.ts";
import { busyDuring, percentile, timed } from "../timing.ts";
import { completions, mix, reads } from "../workloads.ts";

export const COACHS_VIEW = "/api/admin/coaching";
const PROGRESS_COUNTS = "/api/admin/progress-counts";
const LOAD_BEFORE_MS = 1000;
const LATER_READS = 200;

export async function coach(options: Options) {
  const clubs = [await smallClub(options), await largeClub(options)] as const;
  printTable(`The coach's view: ${clubs[0].title}, and (×10) ${clubs[1].athletes.length}`, [
    ...["Read", "Reads", "p99 ms", "p99 ms, ×10", `Growth, up to ${MOST_GROWTH}`, MEMORY],
  ]);

  /** Each round is on a server that has just started, and so has nothing cached. */
  async function compare(name: string, rounds: number, time: (club: Club) => Promise<number[]>) {
    const times = clubs.map((): number[] => []);
    let memory = 0;
    for (let round = 0; round < rounds; round++) {
      for (const [index, club] of clubs.entries()) {
        await club.start();
        await club.jobsDone();
        times[index]?.push(...(await time(club)));
        memory = Math.max(memory, club.peakMemory());
        await club.stop();
      }
    }
    const [small = 0, large = 0] = times.map((own) => percentile(own, 99));
    const figures = [small.toFixed(1), large.toFixed(1), upTo(MOST_GROWTH, large / small)];
    printCells([name, String(times[0]?.length), ...figures, peak(memory)]);
  }

  for (const path of [COACHS_VIEW, PROGRESS_COUNTS])
    await compare(`${path}, first`, options.rounds, async (club) => [await read(club, path)]);
  await compare(`${COACHS_VIEW}, later`, 1, async (club) => {
    const times = [];
    for (let turn = 0; turn <= LATER_READS; turn++) times.push(await read(club, COACHS_VIEW));
    return times.slice(1);
  });
  const { connections } = options;
  await compare(`${COACHS_VIEW}, first, beside ${connections} connections`, 1, async (club) => {
    const others = mix(completions(club), await reads(club), []);
    const time = sleep(LOAD_BEFORE_MS).then(() => read(club, COACHS_VIEW));
    await busyDuring(time, club, others, connections);
    return [await time];
  });
}

function read(club: Club, path: string): Promise<number> {
  return timed(() => club.send({ token: club.admin, path }));
}
