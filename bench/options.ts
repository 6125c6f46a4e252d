// The command line.

import { resolve } from "node:path";
import { parseArgs } from "node:util";

const SIZES = {
  /** Of the small club. The large one has ten times as many. */
  members: 1000,
  rounds: 3,
  /** Of one round. */
  seconds: 1,
  connections: 32,
  "mixed-seconds": 60,
  "mixed-connections": 256,
  /** Of a long history, which is one import. The default is the most that an import takes. */
  sets: 50_000,
  /** How often a request is timed by itself, and a control is tapped. */
  turns: 30,
  /** Others' writes a second, beside heavy work. */
  rate: 100,
  /** At most 20, which is one author's limit in an hour. */
  announcements: 5,
  /** The percentage of members who take pushes. */
  pushed: 30,
};

export type Options = typeof SIZES & { binary: string; postgres: boolean };

export function readCommandLine(): { names: string[]; options: Options } {
  const sizes = Object.keys(SIZES).map((name) => [name, { type: "string" }] as const);
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      binary: { type: "string", default: "target/release/valka" },
      postgres: { type: "boolean", default: false },
      ...Object.fromEntries(sizes),
    },
  });
  const { binary, postgres, ...given } = values;
  const numbers = Object.entries(given).map(([name, text]) => [name, whole(name, String(text))]);
  const options = { ...SIZES, ...Object.fromEntries(numbers), binary: resolve(binary), postgres };
  return { names: positionals, options };
}

function whole(name: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number above 0.`);
  return Number(text);
}
