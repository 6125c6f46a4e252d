import type { ConfirmedRecord, PersonalRecord } from "@/shared/generated/types";

type Mark = Pick<PersonalRecord, "exercise_id" | "unit">;

/** Those of a record's exercise and unit, highest first. */
export function confirmedLike(record: Mark, all: ConfirmedRecord[]) {
  return all
    .filter(({ exercise_id, unit }) => exercise_id === record.exercise_id && unit === record.unit)
    .sort((one, other) => other.value - one.value);
}

/** A record bears a seal only while its value is the one that the coach saw. */
export function sealOf(record: PersonalRecord, all: ConfirmedRecord[]) {
  return confirmedLike(record, all).find(({ value }) => value === record.value);
}
