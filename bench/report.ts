// Prints the figures as Markdown, each beside its target.

import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "./club.ts";

/** With ten times the members. */
export const MOST_GROWTH = 1.5;
const MOST_PEAK_MB = 150;
const MOST_IDLE_MB = 50;
const REST_MS = 5000;
export const MEMORY = `Peak MB, up to ${MOST_PEAK_MB}`;

const tally = { met: 0, MISSED: 0 };

export function verdict(isMet: boolean): string {
  const word = isMet ? "met" : "MISSED";
  tally[word]++;
  return word;
}

export function upTo(most: number, value: number, decimals = 2): string {
  return `${value.toFixed(decimals)}, ${verdict(value <= most)}`;
}

export function peak(megabytes: number): string {
  return upTo(MOST_PEAK_MB, megabytes, 0);
}

export function printTable(heading: string, titles: string[]): void {
  console.log(`\n## ${heading}\n`);
  printCells(titles);
  printCells(titles.map(() => "---"));
}

export function printCells(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export async function printIdleMemory(club: Club, when: string): Promise<void> {
  await sleep(REST_MS);
  const memory = upTo(MOST_IDLE_MB, club.memory(), 0);
  const mapped = `${club.mappedMemory().toFixed(0)} of them are the binary's mapped file`;
  console.log(`\nIdle MB ${when}, up to ${MOST_IDLE_MB}: ${memory}. ${mapped}.`);
}

export function printTally(): void {
  const minutes = (performance.now() / 60_000).toFixed(1);
  const failed = process.exitCode ? " Something FAILED." : "";
  console.log(`\n${tally.met} targets met and ${tally.MISSED} missed, in ${minutes} min.${failed}`);
}
