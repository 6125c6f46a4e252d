// What the coach asked for, in one line.

import type { ExerciseGuide, ExercisePlan } from "@/shared/generated/types";

type Prescribed = Pick<ExercisePlan, "measure" | "reps_label" | "load_label"> &
  Partial<Pick<ExercisePlan, "target_rpe">>;

const MENTIONS_SIDES = /lado|pierna|brazo|mano|cada|total|derech|izquierd|c\/|\bx ?l\b/i;
const BARE_NUMBERS = /^\d+(\s*[-–a]\s*\d+)?\+?$/;
const UNITS = { reps: "reps", seconds: "s", distance: "m" };

/** `6 reps por lado · 5 kg · RPE 7`. Empty when nothing was prescribed. */
export function describePrescription(exercise: Prescribed, guide: ExerciseGuide | undefined) {
  const { reps_label, load_label, target_rpe } = exercise;
  const sides = guide?.is_per_side && !MENTIONS_SIDES.test(reps_label ?? "") && "por lado";
  const unit = BARE_NUMBERS.test(reps_label ?? "") && UNITS[exercise.measure];
  const amount = [reps_label, reps_label === "1" && unit === "reps" ? "rep" : unit, sides]
    .filter(Boolean)
    .join(" ");
  return [amount, load_label, target_rpe && `RPE ${target_rpe}`].filter(Boolean).join(" · ");
}
