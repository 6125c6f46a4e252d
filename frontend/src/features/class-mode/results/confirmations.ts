// A test day: the steps and records that the coach saw.

import type { LadderStep, Roll, Unit } from "@/shared/generated/types";
import type { Tap } from "@/shared/offline/classes/outbox";
import { newUuid } from "@/shared/uuid";

export type Mark = { exercise: string; value: number; unit: Unit };

const seen = (member_id: string) => ({ id: newUuid(), member_id, at: new Date().toISOString() });

export function seenStep(
  memberId: string,
  ladder_id: number,
  { name, criterion }: LadderStep,
): Tap {
  return {
    list: "confirmations",
    item: { ...seen(memberId), step: { ladder_id, name, criterion } },
  };
}

export function seenRecord(memberId: string, { exercise, value, unit }: Mark): Tap {
  const record = { type: exercise, value, unit };
  return { list: "confirmations", item: { ...seen(memberId), record } };
}

export function hasSeenStep(roll: Roll, memberId: string, ladderId: number, step: LadderStep) {
  return roll.confirmations.some(
    ({ member_id, ladder_id, name }) =>
      member_id === memberId && ladder_id === ladderId && name === step.name,
  );
}

export function hasSeenRecord(roll: Roll, memberId: string, mark: Mark) {
  return roll.confirmations.some(
    ({ member_id, name, value, unit }) =>
      member_id === memberId &&
      name === mark.exercise &&
      value === mark.value &&
      unit === mark.unit,
  );
}
