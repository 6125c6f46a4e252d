// A session as the parts that a class goes through: each block, and each exercise that is in none.

import type { ClockBlock, ClockStep } from "@/shared/clock/phases";
import type { ExercisePlan, SessionPlan, TrainedSet } from "@/shared/generated/types";

/** One set of one of the session's rows. */
export type Work = { row: number; set: TrainedSet; label: string | null };
export type PartStep = ClockStep & { work: Work[] };

export type Part = ClockBlock<PartStep> & {
  /** The same for as long as the session's rows are. */
  key: string;
  title: string;
  section: string | null;
};

export function partsOf({ exercises, steps }: SessionPlan): Part[] {
  const planOf = (row: number) => exercises.find((plan) => plan.row === row);
  return steps.groups.flatMap((group) => {
    const first = planOf(group.steps[0]?.rows[0] ?? -1);
    if (!first) return [];
    const title = group.title ?? first.name;
    return {
      key: `${first.row}/${title}`,
      title,
      section: first.section,
      format: group.block?.format ?? null,
      steps: group.steps.map(({ rows, ...step }) => ({
        ...step,
        work: rows.flatMap((row) => workOf(planOf(row), step.round)),
      })),
    };
  });
}

function workOf(plan: ExercisePlan | undefined, round: number): Work[] {
  const set = plan?.sets[round - 1]?.prefill;
  return plan && set ? [{ row: plan.row, set, label: plan.reps_label }] : [];
}

/** One set of each of its exercises. */
export function roundOf({ steps }: Part) {
  return steps.flatMap(({ round, work }) => (round === 1 ? work : []));
}

export const isTimed = ({ steps }: Part) => Boolean(steps[0]?.seconds);
