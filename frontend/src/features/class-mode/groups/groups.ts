// Those present, by their step on the day's ladder, and the version of an exercise that each does.

import type { LadderStep, RollLadder, TrainedSet } from "@/shared/generated/types";
import { BLANK_SET } from "@/shared/set-fields/format";
import type { Attendee } from "../roll/attendees";

export type Group = { index: number; step: LadderStep; people: Attendee[] };

export function groupsOf(
  ladder: RollLadder | undefined,
  attendees: Attendee[],
  moves: Record<string, number> = {},
) {
  const steps = ladder?.steps ?? [];
  function stepOf({ key, member }: Attendee) {
    const index = ladder && (moves[key] ?? member?.steps[ladder.id]);
    // The ladder may have lost steps since the move.
    return index === undefined || steps.length === 0
      ? undefined
      : Math.min(index, steps.length - 1);
  }
  const present = attendees.filter(({ isPresent }) => isPresent);
  const groups = steps
    .map((step, index) => ({ index, step, people: present.filter((one) => stepOf(one) === index) }))
    .filter(({ people }) => people.length > 0);
  return { groups, unplaced: present.filter((one) => stepOf(one) === undefined), stepOf };
}

/** One set at the step's target. */
export function setOfStep({ name, exercise, criterion }: LadderStep): TrainedSet {
  return { ...BLANK_SET, exercise: exercise?.name ?? name, [criterion.measure]: criterion.target };
}
