// A timer with no session behind it. It is a block of one row, so the domain gives its steps too.

import type { Domain } from "@/shared/domain";
import type { Block } from "@/shared/generated/types";
import { BLANK_SET } from "@/shared/set-fields/format";
import { type Part, partsOf } from "./parts";

export type QuickTimer = {
  format: "intervals" | "emom" | "amrap";
  work: number;
  rest: number;
  rounds: number;
  minutes: number;
};

/** Its one row, which stands for whatever each group trains. */
export const QUICK_ROW = -1;

export function quickPart(domain: Domain, timer: QuickTimer, title: string): Part | undefined {
  const { format, work, rest, rounds, minutes } = timer;
  const block: Block =
    format === "intervals"
      ? { label: "A", format, rounds, work_sec: work, rest_sec: rest }
      : { label: "A", format, seconds: minutes * 60 };
  const rows = domain.trainingRows([domain.newRoutineRow(title)]);
  const inBlock = rows.map((row) => ({ ...row, rest_sec: null, block }));
  const [part] = partsOf(domain.planSession(inBlock, [], []));
  if (!part) return undefined;
  const steps = part.steps.map((step, index) => ({
    ...step,
    rest_sec: index < part.steps.length - 1 ? step.rest_sec : null,
    work: [{ row: QUICK_ROW, set: BLANK_SET, label: null }],
  }));
  return { ...part, key: "quick", title, steps };
}
