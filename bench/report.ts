// Prints the figures as Markdown, each beside its target.

import type { Measure } from "./wrk.ts";

export type Row = Measure & { name: string; share?: number };

const MOST_P99_GROWTH = 1.5;

export function verdict(isMet: boolean): string {
  return isMet ? "met" : "MISSED";
}

export function printHeading(title: string): void {
  console.log(`\n## ${title}\n`);
  printCells(["Work", "Requests/s", "Of /_ping", "Target", "p50 ms", "p99 ms", "Memory MB"]);
  printCells(Array(7).fill("---"));
}

export function printRow(row: Row, ping: Measure): void {
  const part = ping.rate / row.rate;
  printCells([
    row.name + (row.failures > 0 ? `, ${row.failures} FAILED` : ""),
    row.rate.toFixed(0),
    `1/${part.toFixed(1)}`,
    row.share ? `1/${row.share}, ${verdict(part <= row.share)}` : "",
    row.p50.toFixed(1),
    row.p99.toFixed(1),
    row.memory.toFixed(0),
  ]);
}

export function printGrowth(small: Row[], large: Row[]): void {
  console.log(`\n## p99 with ten times the data (target: ${MOST_P99_GROWTH} times or less)\n`);
  for (const [index, row] of large.entries()) {
    const growth = row.p99 / (small[index]?.p99 ?? Number.NaN);
    console.log(`- ${row.name}: ${growth.toFixed(2)}, ${verdict(growth <= MOST_P99_GROWTH)}`);
  }
}

function printCells(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
