// The rate of each kind of work, in a club and in one ten times its size.

import type { Club } from "../club.ts";
import type { Options } from "../options.ts";
import {
  MEMORY,
  MOST_GROWTH,
  peak,
  printCells,
  printIdleMemory,
  printTable,
  upTo,
  verdict,
} from "../report.ts";
import { compare, completer, type Figures, repeater } from "../rounds.ts";
import { largeClub, smallClub } from "../seeding.ts";
import { SETS } from "../training.ts";
import { bookings, reads, staffReads, type Workload } from "../workloads.ts";

const COLUMNS = ["Requests/s", "/_ping", "Of /_ping", "p50 / p99 ms", MEMORY];

export async function rates(options: Options) {
  const [small, large] = [await smallClub(options), await largeClub(options)];
  await Promise.all([small.start(), large.start()]);
  await printIdleMemory(large, "after a start");
  const [ofSmall, ofLarge] = [await workloads(small), await workloads(large)];

  printTable(`Rates: ${small.title}, and (×10) ${large.athletes.length}`, [
    ...["Work", "Target", ...COLUMNS],
    ...COLUMNS.map((title) => `${title}, ×10`),
    `p99 growth, up to ${MOST_GROWTH}`,
  ]);
  for (const [index, work] of ofSmall.entries()) {
    const first = await repeater(small, work, options);
    const second = await repeater(large, ofLarge[index] ?? work, options);
    printRow(work, await compare([first, second], options));
  }
  printRow(
    { name: `Completion with ${SETS} sets and its points`, share: 50 },
    await compare([completer(small, options), completer(large, options)], options),
  );
  await printIdleMemory(large, "after that");
}

async function workloads(club: Club): Promise<Workload[]> {
  return [...(await reads(club)), ...(await staffReads(club)), await bookings(club)];
}

function printRow({ name, share }: Omit<Workload, "requests">, [small, large]: [Figures, Figures]) {
  const failures = small.failures + large.failures;
  if (failures > 0 || small.rate === 0 || large.rate === 0) process.exitCode = 1;
  printCells([
    name + (failures > 0 ? `, ${failures} FAILED` : ""),
    share ? `1/${share}` : "",
    ...[small, large].flatMap(({ rate, ping, part, p50, p99, memory }) => [
      rate.toFixed(0),
      ping.toFixed(0),
      `1/${part.toFixed(1)}${share ? `, ${verdict(part <= share)}` : ""}`,
      `${p50.toFixed(1)} / ${p99.toFixed(1)}`,
      peak(memory),
    ]),
    upTo(MOST_GROWTH, large.p99 / small.p99),
  ]);
}
