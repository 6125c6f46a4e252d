// Which of a set's fields apply to an exercise.

import type { ExerciseGuide, Measure, TrainedSet, TypedSet } from "@/shared/generated/types";

export type FieldName = Exclude<keyof TypedSet, "exercise">;

export type Fields = {
  /** What the exercise is counted in. */
  main: FieldName[];
  /** Asked for too, in smaller fields. */
  secondary: FieldName[];
  /** Behind a button until they are wanted. */
  offered: FieldName[];
  /** In an assisted exercise any load is help. */
  isAssisted?: boolean;
};

export const FIELD_NAMES: FieldName[] = ["reps", "distance_m", "seconds", "load_kg"];

type Planned = { measure: Measure; takes_load?: boolean };

export function plannedFields(exercise: Planned, guide: ExerciseGuide | undefined): Fields {
  const { measure } = exercise;
  const isCardio = guide?.pattern === "cardio";
  const isStrength = !isCardio && guide?.pattern !== "mobility";
  // A workout begun in the first release does not say.
  const takesLoad = exercise.takes_load ?? guide?.takes_load ?? true;
  const fields: Fields = {
    main: [measure === "distance" ? "distance_m" : measure],
    secondary: measure === "distance" ? ["seconds"] : [],
    offered: measure === "seconds" && isCardio ? ["distance_m"] : [],
    isAssisted: guide?.is_assisted,
  };
  if (takesLoad) fields.secondary.push("load_kg");
  else if (isStrength) fields.offered.push("load_kg");
  return fields;
}

/** A stored set comes with no guide, so it shows what it has and offers the rest. */
export function storedFields(set: TrainedSet): Fields {
  const counted = FIELD_NAMES.find((name) => name !== "load_kg" && set[name]);
  return { main: counted ? [counted] : ["reps", "seconds"], secondary: [], offered: FIELD_NAMES };
}
