// Compares completions alone with completions while an announcement reaches the whole club.

import { createECDH, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Club } from "../club.ts";
import type { Options } from "../options.ts";
import { startPushSink } from "../push-sink.ts";
import { MEMORY, peak, printCells, printTable, upTo } from "../report.ts";
import { largeClub } from "../seeding.ts";
import { pacedDuring, percentile } from "../timing.ts";
import { completions } from "../workloads.ts";

const MOST_RATIO = 2;
/** With fewer, a p99 rests on under ten requests. */
const FEWEST_SAMPLES = 1000;
const WARM_UP_MS = 2000;
const POLL_MS = 200;
const GIVE_UP_MS = 600_000;
const SUBSCRIBING_AT_ONCE = 32;

export async function announcement(options: Options) {
  const [club, sink] = [await largeClub(options), await startPushSink()];
  await club.start({ VALKA_PUSH_SERVICES: sink.origin });
  const members = club.athletes.length;
  const subscribers = club.athletes.slice(0, Math.round((members * options.pushed) / 100));
  for (let at = 0; at < subscribers.length; at += SUBSCRIBING_AT_ONCE) {
    const some = subscribers.slice(at, at + SUBSCRIBING_AT_ONCE);
    await Promise.all(some.map(({ token }) => subscribe(club, token, sink.origin)));
  }
  const unsent = completions(club, { withSets: false }).values();
  const completeDuring = (work: Promise<unknown>) => pacedDuring(work, club, unsent, options.rate);
  await completeDuring(sleep(WARM_UP_MS));

  /** Ends when everyone has been told and every push has arrived. */
  async function announce(text: string) {
    const [start, pushedBefore] = [performance.now(), sink.received()];
    const body = JSON.stringify({ audience: "everyone", text });
    const request = { token: club.admin, method: "POST", path: "/api/admin/announcements", body };
    const { id } = await club.json<{ id: number }>(request);
    await until(club, (isSending) => !isSending);
    const toldMs = performance.now() - start;
    await until(club, () => sink.received() - pushedBefore >= subscribers.length);
    return { id, toldMs, pushedMs: performance.now() - start };
  }

  const beside = `${subscribers.length} with push, beside ${options.rate} completions a second`;
  printTable(`An announcement to ${club.title}, ${beside}`, [
    ...["Round", "All told, s", "All pushed, s", "Completions, each way"],
    ...["Alone, p50 / p99 ms", "Announcing, p50 / p99 ms", `p99 ratio, up to ${MOST_RATIO}`],
  ]);
  const all = { alone: [] as number[], announcing: [] as number[] };
  for (let round = 1; round <= options.announcements; round++) {
    const sending = announce(`Se suspende la clase por lluvia (${round}).`);
    const announcing = await completeDuring(sending);
    const { id, toldMs, pushedMs } = await sending;
    await checkArrivals(club, id, sink.received() - subscribers.length * round);
    // For as long, and with the same polling, so that only the announcement differs.
    const start = performance.now();
    const alone = await completeDuring(until(club, () => performance.now() - start >= pushedMs));
    all.alone.push(...alone);
    all.announcing.push(...announcing);
    const seconds = [toldMs, pushedMs].map((time) => (time / 1000).toFixed(1));
    printRow([String(round), ...seconds], alone, announcing);
  }
  printRow(["All", "", ""], all.alone, all.announcing);
  console.log(`\n${MEMORY}: ${peak(club.peakMemory())}`);
  if (all.announcing.length < FEWEST_SAMPLES)
    console.log(`\nUnder ${FEWEST_SAMPLES} completions say little of a p99. Raise --rate.`);
}

/** In a zone where it is noon, so that no quiet hours hold the push back. */
async function subscribe(club: Club, token: string, service: string) {
  const behind = new Date().getUTCHours() - 12;
  const time_zone = `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
  await club.send({ token, method: "PATCH", path: "/api/me", body: JSON.stringify({ time_zone }) });
  const body = JSON.stringify({
    endpoint: `${service}/${randomBytes(16).toString("hex")}`,
    keys: {
      p256dh: createECDH("prime256v1").generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    },
  });
  await club.send({ token, method: "PUT", path: "/api/me/push-subscription", body });
}

async function until(club: Club, isOver: (isSending: boolean) => boolean) {
  const start = performance.now();
  while (!isOver((await club.count("announcements WHERE sent_at IS NULL")) > 0)) {
    if (performance.now() - start > GIVE_UP_MS) throw new Error("The announcement did not end.");
    await sleep(POLL_MS);
  }
}

async function checkArrivals(club: Club, id: number, pushesOver: number) {
  const told = await club.count(`(SELECT 1 FROM notifications WHERE path = '/announcements/${id}'
    GROUP BY member_id HAVING count(*) = 1) AS told`);
  const members = club.athletes.length;
  if (told !== members) throw new Error(`${told} of ${members} members were told once.`);
  if (pushesOver !== 0) throw new Error(`${pushesOver} more pushes arrived than were due.`);
}

function printRow(first: string[], alone: number[], announcing: number[]) {
  const spread = (times: number[]) =>
    `${percentile(times, 50).toFixed(1)} / ${percentile(times, 99).toFixed(1)}`;
  printCells([
    ...first,
    String(Math.min(alone.length, announcing.length)),
    spread(alone),
    spread(announcing),
    upTo(MOST_RATIO, percentile(announcing, 99) / percentile(alone, 99)),
  ]);
}
