// Which of the session's exercises each group does in its own version.

import type { ExerciseGuide, ExercisePlan, LadderStep, RollLadder } from "@/shared/generated/types";
import { findGuide } from "@/shared/guides";
import type { Work } from "../clock/parts";
import { QUICK_ROW } from "../clock/quick-timer";
import { setOfStep } from "./groups";

const isStep = (guides: ExerciseGuide[], name: string, step: LadderStep) =>
  name === step.name ||
  (step.exercise !== null && findGuide(guides, name)?.id === step.exercise.id);

/** Those of the ladder's hardest exercise in the session. An easier one is there for everyone. */
export function scaledRows(
  ladder: RollLadder | undefined,
  plans: ExercisePlan[],
  guides: ExerciseGuide[],
) {
  if (!ladder) return [];
  const onLadder = plans
    .filter(({ row, is_warm_up }) => ladder.session_rows.includes(row) && !is_warm_up)
    .map(({ row, name }) => ({
      row,
      at: ladder.steps.findIndex((step) => isStep(guides, name, step)),
    }));
  const hardest = Math.max(...onLadder.map(({ at }) => at));
  return [QUICK_ROW, ...onLadder.filter(({ at }) => at === hardest).map(({ row }) => row)];
}

/** The step's target, unless the coach wrote that same exercise and asked for no more. */
export function versionOf(work: Work, step: LadderStep, guides: ExerciseGuide[]): Work {
  const { measure, target } = step.criterion;
  if (isStep(guides, work.set.exercise, step) && (work.set[measure] ?? 0) <= target) return work;
  return { row: work.row, set: setOfStep(step), label: null };
}
