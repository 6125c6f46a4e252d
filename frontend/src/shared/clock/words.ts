// A block's steps in words, for the screen and for the voice.

import type { TrainedSet } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { describeSet } from "@/shared/sets";
import type { ClockBlock } from "./phases";

/** `Ronda 2 de 4`. An EMOM counts its turns, which are usually minutes. */
export function describeRound({ format, steps }: ClockBlock, index: number) {
  const step = steps[index];
  if (format !== "emom")
    return `${format ? "Ronda" : "Serie"} ${step?.round} de ${steps.at(-1)?.round}`;
  return `${step?.seconds === 60 ? "Minuto" : "Turno"} ${index + 1} de ${steps.length}`;
}

/** Empty when the set has no number to reach. */
export function describeAmount(set: TrainedSet) {
  return set.reps || set.seconds || set.distance_m || set.load_kg ? describeSet(set) : "";
}

/** Units in full, which voices do not guess from a letter. The clock's own time is left out. */
export function saySets(sets: TrainedSet[], clockSeconds: number | null) {
  const phrases = sets.map(({ exercise, reps, seconds, distance_m }) => {
    const amount =
      (reps && countOf(reps, "repetición", "repeticiones")) ||
      (distance_m && `${distance_m} metros`) ||
      (seconds && seconds !== clockSeconds && countOf(seconds, "segundo", "segundos"));
    return amount ? `${exercise}, ${amount}` : exercise;
  });
  return phrases.join(". ");
}
