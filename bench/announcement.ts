// Compares completions alone with completions while an announcement reaches the whole club.
// See docs/contributing/performance.md.

import { createECDH, randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Club } from "./club.ts";
import { startPushSink } from "./push-sink.ts";
import { printCells, verdict } from "./report.ts";
import { completions } from "./workloads.ts";
import type { Request } from "./wrk.ts";

const MOST_RATIO = 2;
/** With fewer, a p99 rests on under ten requests. */
const FEWEST_SAMPLES = 1000;
const WARM_UP_MS = 2000;
const POLL_MS = 200;
const GIVE_UP_MS = 600_000;
const SUBSCRIBING_AT_ONCE = 32;

const { values: options } = parseArgs({
  options: {
    binary: { type: "string", default: "target/release/valka" },
    members: { type: "string", default: "10000" },
    /** At most 20, which is one author's limit in an hour. */
    rounds: { type: "string", default: "5" },
    /** Completions a second. */
    rate: { type: "string", default: "100" },
    /** The percentage of members who take pushes. */
    pushed: { type: "string", default: "30" },
  },
});
const [members, rounds, rate] = [whole("members"), whole("rounds"), whole("rate")];

const club = new Club(resolve(options.binary), members, ["sessions:10"]);
const sink = await startPushSink();
await club.start({ VALKA_PUSH_SERVICES: sink.origin });
const subscribers = club.athletes.slice(0, Math.round((members * Number(options.pushed)) / 100));
for (let at = 0; at < subscribers.length; at += SUBSCRIBING_AT_ONCE) {
  const some = subscribers.slice(at, at + SUBSCRIBING_AT_ONCE);
  await Promise.all(some.map(({ token }) => subscribe(token)));
}
const unsent = completions(club).values();
await completeDuring(sleep(WARM_UP_MS));

console.log(
  `\n## An announcement to ${members} members, ${subscribers.length} with push, beside ${rate} completions a second\n`,
);
const titles = [
  ...["Round", "All told, s", "All pushed, s", "Completions, each way"],
  ...["Alone, p50 / p99 ms", "Announcing, p50 / p99 ms", `p99 ratio, up to ${MOST_RATIO}`],
];
printCells(titles);
printCells(titles.map(() => "---"));
const all = { alone: [] as number[], announcing: [] as number[] };
for (let round = 1; round <= rounds; round++) {
  const announcement = announce(`Se suspende la clase por lluvia (${round}).`);
  const announcing = await completeDuring(announcement);
  const { id, toldMs, pushedMs } = await announcement;
  checkArrivals(id, round);
  // For as long, and with the same polling, so that only the announcement differs.
  const start = performance.now();
  const alone = await completeDuring(until(() => performance.now() - start >= pushedMs));
  all.alone.push(...alone);
  all.announcing.push(...announcing);
  printRow([String(round), seconds(toldMs), seconds(pushedMs)], alone, announcing);
}
printRow(["All", "", ""], all.alone, all.announcing);
if (all.announcing.length < FEWEST_SAMPLES)
  console.log(
    `\nUnder ${FEWEST_SAMPLES} completions say little of a p99. Raise --rate or --rounds.`,
  );
club.close();

function whole(name: keyof typeof options) {
  const value = Number(options[name]);
  if (!Number.isInteger(value) || value < 1) throw new Error(`--${name} must be 1 or more.`);
  return value;
}

/** In a zone where it is noon, so that no quiet hours hold the push back. */
async function subscribe(token: string) {
  const behind = new Date().getUTCHours() - 12;
  const time_zone = `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
  await send({ token, method: "PATCH", path: "/api/me", body: JSON.stringify({ time_zone }) });
  const body = JSON.stringify({
    endpoint: `${sink.origin}/${randomBytes(16).toString("hex")}`,
    keys: {
      p256dh: createECDH("prime256v1").generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    },
  });
  await send({ token, method: "PUT", path: "/api/me/push-subscription", body });
}

/** Ends when everyone has been told and every push has arrived. */
async function announce(text: string) {
  const [start, pushedBefore] = [performance.now(), sink.received()];
  const body = JSON.stringify({ audience: "everyone", text });
  const path = "/api/admin/announcements";
  const answer = await send({ token: club.admin, method: "POST", path, body });
  const { id }: { id: number } = JSON.parse(answer);
  await until((isSending) => !isSending);
  const toldMs = performance.now() - start;
  await until(() => sink.received() - pushedBefore >= subscribers.length);
  return { id, toldMs, pushedMs: performance.now() - start };
}

async function until(isOver: (isSending: boolean) => boolean) {
  const start = performance.now();
  while (!isOver(club.count("announcements WHERE sent_at IS NULL") > 0)) {
    if (performance.now() - start > GIVE_UP_MS) throw new Error("The announcement did not end.");
    await sleep(POLL_MS);
  }
}

function checkArrivals(id: number, round: number) {
  const told = club.count(
    "(SELECT 1 FROM notifications WHERE path = ? GROUP BY member_id HAVING count(*) = 1)",
    `/announcements/${id}`,
  );
  if (told !== members) throw new Error(`${told} of ${members} members were told once.`);
  if (sink.received() !== subscribers.length * round)
    throw new Error(`${sink.received()} pushes arrived, not ${subscribers.length * round}.`);
}

/** Each starts on time whether or not the last has been answered, so a stall delays them all. */
async function completeDuring(work: Promise<unknown>) {
  let isOver = false;
  const ended = work.finally(() => {
    isOver = true;
  });
  const start = performance.now();
  const times: Promise<number>[] = [];
  while (!isOver) {
    const { value: request } = unsent.next();
    if (!request) throw new Error("No session is left to complete. Use more members.");
    const sentAt = performance.now();
    times.push(send(request).then(() => performance.now() - sentAt));
    await sleep(Math.max(0, start + (times.length * 1000) / rate - performance.now()));
  }
  await ended;
  return Promise.all(times);
}

function printRow(first: string[], alone: number[], announcing: number[]) {
  const spread = (times: number[]) =>
    `${percentile(times, 50).toFixed(1)} / ${percentile(times, 99).toFixed(1)}`;
  const ratio = percentile(announcing, 99) / percentile(alone, 99);
  printCells([
    ...first,
    String(Math.min(alone.length, announcing.length)),
    spread(alone),
    spread(announcing),
    `${ratio.toFixed(2)}, ${verdict(ratio <= MOST_RATIO)}`,
  ]);
}

function percentile(values: number[], percent: number) {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

function seconds(milliseconds: number) {
  return (milliseconds / 1000).toFixed(1);
}

async function send({ token, method, path, body }: Request) {
  const headers = { cookie: `valka_login=${token}`, "content-type": "application/json" };
  const response = await fetch(club.url + path, { method, headers, body, redirect: "error" });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
  return text;
}
