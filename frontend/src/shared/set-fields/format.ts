// Sets as their fields hold them.

import type { TrainedSet, TypedSet } from "@/shared/generated/types";

export const BLANK_SET: TrainedSet = { exercise: "", reps: null, seconds: null, load_kg: null };

/** Ungrouped, so that it reads back as the same number. */
export function asTyped(value: number | null | undefined) {
  return String(value ?? "").replace(".", ",");
}

export function formOf({ exercise, reps, seconds, distance_m, load_kg }: TrainedSet): TypedSet {
  return {
    exercise,
    reps: asTyped(reps),
    seconds: asTyped(seconds),
    distance_m: asTyped(distance_m),
    load_kg: asTyped(load_kg),
  };
}
