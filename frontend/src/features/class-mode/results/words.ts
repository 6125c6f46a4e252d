import type { RollResult } from "@/shared/generated/types";
import { describeScore } from "@/shared/scores";
import { describeSet } from "@/shared/sets";

/** `Dominadas: 3 × 8 reps`, `AMRAP 10 min: 7 rondas`. Empty for one that was removed. */
export function describeResult({ sets, score }: RollResult) {
  if (score) return `${score.title}: ${describeScore(score)}`;
  const [set] = sets;
  return set
    ? `${set.exercise}: ${sets.length > 1 ? `${sets.length} × ` : ""}${describeSet(set)}`
    : "";
}
