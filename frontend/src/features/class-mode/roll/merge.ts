// The roll that a coach sees: the server's, with their unsent taps over it.

import type { Roll, RollConfirmation, RollResult, Unit } from "@/shared/generated/types";
import type { Tap } from "@/shared/offline/classes/outbox";

/** Case and accents aside. */
export const folded = (name: string) =>
  name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim().replace(/\s+/g, " ");

const isRemoved = ({ sets, score }: RollResult) => sets.length === 0 && !score;

export function withTaps(roll: Roll, taps: Tap[]): Roll {
  if (taps.length === 0) return roll;
  const marks = new Map(roll.marks.map((mark) => [mark.member_id, mark]));
  const guests = new Map(roll.guests.map((guest) => [folded(guest.name), guest]));
  const results = new Map(roll.results.map((result) => [result.id, result]));
  const confirmations = [...roll.confirmations];
  for (const { list, item } of taps) {
    if (list === "marks") marks.set(item.member_id, item);
    else if (list === "guests") guests.set(folded(item.name), item);
    else if (list === "confirmations") confirmations.push(asSeen(item));
    else if (isRemoved(item)) results.delete(item.id);
    else results.set(item.id, { ...item, coach_name: null });
  }
  return {
    marks: [...marks.values()],
    guests: [...guests.values()],
    results: [...results.values()],
    confirmations,
  };
}

function asSeen({ member_id, step, record }: RollConfirmation): Roll["confirmations"][number] {
  return {
    member_id,
    name: step?.name ?? record?.type ?? "",
    ladder_id: step?.ladder_id ?? null,
    value: record ? Number(record.value) : null,
    unit: (record?.unit as Unit | undefined) ?? null,
  };
}
