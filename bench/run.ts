// Runs the parts that are named, or all of them. See docs/contributing/performance.md.

import { type Options, readCommandLine } from "./options.ts";
import { announcement } from "./parts/announcement.ts";
import { coach } from "./parts/coach.ts";
import { history } from "./parts/history.ts";
import { mixed } from "./parts/mixed.ts";
import { rates } from "./parts/rates.ts";
import { stalls } from "./parts/stalls.ts";
import { taps } from "./parts/taps.ts";
import { printTally } from "./report.ts";
import { closeClubs } from "./seeding.ts";

type Part = (options: Options) => Promise<void>;

const ON_BOTH_DATABASES = { rates, mixed, coach, history, stalls };
const PARTS: Record<string, Part> = { ...ON_BOTH_DATABASES, announcement, taps, postgres };

const { names, options } = readCommandLine();
const chosen = (names.length > 0 ? names : Object.keys(PARTS)).map((name) => {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}, not '${name}'.`);
  return part;
});
process.once("SIGINT", () => process.exit(130));
process.once("SIGTERM", () => process.exit(143));
for (const part of chosen) await run(part, options);
printTally();
// A part that failed may have left requests and timers behind.
process.exit();

/** A failure costs its own part, and not the figures of the others. */
async function run(part: Part, options: Options) {
  try {
    await part(options);
  } catch (cause) {
    console.log(`\n${part.name} FAILED:`, cause);
    process.exitCode = 1;
  }
  await closeClubs();
}

/** Smaller and shorter, to fit in the whole run. `--postgres` runs any part at its full size. */
async function postgres(options: Options) {
  const brief = {
    ...options,
    postgres: true,
    members: Math.max(Math.ceil(options.members / 10), Math.min(options.members, 100)),
    rounds: 1,
    // Or so few members would reach their hourly limit of free workouts.
    rate: Math.ceil(options.rate / 2),
    turns: Math.ceil(options.turns / 3),
    "mixed-seconds": Math.ceil(options["mixed-seconds"] / 4),
  };
  for (const part of Object.values(ON_BOTH_DATABASES)) await run(part, brief);
}
