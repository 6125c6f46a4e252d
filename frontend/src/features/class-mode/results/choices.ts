// What a coach may log for one person: their group's version first, then the rest of the day.

import type { ExerciseGuide, LadderStep, RollLadder, TrainedSet } from "@/shared/generated/types";
import { findGuide } from "@/shared/guides";
import { type Fields, plannedFields, storedFields } from "@/shared/set-fields/fields";
import { BLANK_SET } from "@/shared/set-fields/format";
import { roundOf } from "../clock/parts";
import { setOfStep } from "../groups/groups";
import { versionOf } from "../groups/versions";
import type { Session } from "../useSession";

/** Its key means the same for everyone, so that it carries over to the next person. */
export type Choice = { key: string; label: string } & (
  | { set: TrainedSet; fields: Fields; step?: LadderStep; amrap?: undefined }
  | { amrap: { seconds: number; round: TrainedSet[] } }
);

export const OWN_VERSION = "own";
export const TYPED = "typed";

export function choicesFor(
  ownStep: LadderStep | undefined,
  ladder: RollLadder | undefined,
  { plans, parts, scaled }: Pick<Session, "plans" | "parts" | "scaled">,
  guides: ExerciseGuide[],
): Choice[] {
  const ofStep = (step: LadderStep, key = `step:${step.name}`) => {
    const set = setOfStep(step);
    const guide = findGuide(guides, set.exercise);
    const planned = { measure: step.criterion.measure, takes_load: guide?.takes_load ?? false };
    return { key, label: set.exercise, set, step, fields: plannedFields(planned, guide) };
  };
  const steps = ladder?.steps.map((step) => ofStep(step)) ?? [];

  const rows = plans
    .toSorted((one, other) => Number(one.is_warm_up) - Number(other.is_warm_up))
    .map((plan) => ({
      key: `row:${plan.name}`,
      label: plan.name,
      set: plan.sets[0]?.prefill ?? { ...BLANK_SET, exercise: plan.name },
      fields: plannedFields(plan, findGuide(guides, plan.name)),
      step: steps.find(({ label }) => label === plan.name)?.step,
    }));

  const amraps = parts
    .filter(({ format }) => format === "amrap")
    .map((part) => {
      const round = roundOf(part).map((work) =>
        ownStep && scaled.includes(work.row) ? versionOf(work, ownStep, guides).set : work.set,
      );
      const seconds = part.steps[0]?.seconds ?? 0;
      return { key: part.key, label: part.title, amrap: { seconds, round } };
    });

  const sets = [...(ownStep ? [ofStep(ownStep, OWN_VERSION)] : []), ...rows, ...steps];
  return [
    ...sets.filter(({ label }, index) => sets.findIndex((one) => one.label === label) === index),
    ...amraps,
    { key: TYPED, label: "Otro ejercicio…", set: BLANK_SET, fields: storedFields(BLANK_SET) },
  ];
}
