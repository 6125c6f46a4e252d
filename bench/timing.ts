// Times requests from this process, where wrk's fixed list and duration will not do.

import { setTimeout as sleep } from "node:timers/promises";
import type { Club, Request } from "./club.ts";

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** Each starts on time whether or not the last has been answered, so a stall delays them all. */
export async function pacedDuring(
  work: Promise<unknown>,
  club: Club,
  requests: Iterator<Request>,
  perSecond: number,
): Promise<number[]> {
  const isOver = watch(work);
  const start = performance.now();
  const times: Promise<number>[] = [];
  while (!isOver()) {
    const request = next(requests);
    const time = timed(() => club.send(request));
    // A failure is thrown below. Unhandled until then, it would end the process.
    time.catch(() => {});
    times.push(time);
    await sleep(Math.max(0, start + (times.length * 1000) / perSecond - performance.now()));
  }
  await work;
  return Promise.all(times);
}

/** Each connection sends its next request as soon as the last is answered. */
export async function busyDuring(
  work: Promise<unknown>,
  club: Club,
  requests: Iterator<Request>,
  connections: number,
): Promise<void> {
  const isOver = watch(work);
  const connection = async () => {
    while (!isOver()) await club.send(next(requests));
  };
  await Promise.all([work, ...Array.from({ length: connections }, connection)]);
}

function watch(work: Promise<unknown>): () => boolean {
  let isOver = false;
  const end = () => {
    isOver = true;
  };
  work.then(end, end);
  return () => isOver;
}

function next(requests: Iterator<Request>): Request {
  const { done, value } = requests.next();
  if (done) throw new Error("No request is left to send. Use more members.");
  return value;
}
