// A block's steps in words, for the screen and for the voice.

import { saySets } from "@/shared/clock/words";
import { type Draft, type DraftStep, slotAt } from "../draft";

export function plannedIn(draft: Draft, step: DraftStep) {
  return step.sets.flatMap((at) => slotAt(draft, at) ?? []);
}

export function sayStep(draft: Draft, step: DraftStep) {
  const sets = plannedIn(draft, step).map(({ slot }) => slot.prefill);
  return saySets(sets, step.seconds);
}
