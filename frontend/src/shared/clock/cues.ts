// What a block's clock sounds and says, and when.

import { type ClockBlock, type ClockStep, lengthOf, type Phase, phasesOf } from "./phases";
import { LATE_MS, signal, type Tune } from "./signal";
import { say } from "./voice";
import { describeRound } from "./words";

/** `at` is in milliseconds on the block's clock. */
export type Cue = { at: number; tune?: Tune; words?: string };

/** Timeouts stop while a phone sleeps, so a running clock asks for the time this often. */
export const POLL_MS = 100;

const MINUTE = 60_000;

/** In order. What comes first is said by the tap that starts the clock. */
export function cuesOf<S extends ClockStep>(block: ClockBlock<S>, sayStep: (step: S) => string) {
  const cues = phasesOf(block).flatMap((phase): Cue[] => {
    const { kind, from, to, step } = phase;
    const ticks = [3, 2, 1].map((left) => ({ at: to - left * 1000, tune: "tick" as const }));
    const named = sayStep(step);
    const rest = named ? `Descanso. Sigue: ${named}` : "Descanso.";
    return [
      ...(kind === "work" ? workCues(block, phase, named) : []),
      ...(kind === "rest" ? [{ at: from, tune: "rest" as const, words: rest }] : []),
      ...ticks.filter(({ at }) => at > from),
    ];
  });
  cues.push({ at: lengthOf(block), tune: "time", words: "¡Tiempo! Bloque terminado." });
  return cues;
}

function workCues(block: ClockBlock, { from, to, step, index }: Phase, named: string): Cue[] {
  const previous = block.steps[index - 1];
  const isNewRound = previous && (block.format === "emom" || previous.round !== step.round);
  const round = step === block.steps.at(-1) ? "Último" : describeRound(block, index);
  const words = [
    "¡Vamos!",
    isNewRound && `${round}.`,
    // A rest or the countdown has already named it.
    previous && !previous.rest_sec && named,
  ];
  const cues: Cue[] = [{ at: from, tune: "start", words: words.filter(Boolean).join(" ") }];
  if (block.format === "amrap") {
    if (to > 3 * MINUTE) cues.push({ at: to / 2, tune: "go", words: "Mitad del tiempo." });
    if (to >= 2 * MINUTE) cues.push({ at: to - MINUTE, tune: "go", words: "Último minuto." });
  }
  if (to - from >= MINUTE / 2) cues.push({ at: to - 10_000, words: "Diez segundos." });
  return cues;
}

/** Gives a function to call with the clock's time. It plays the newest cue, and drops old ones. */
export function playCues(cues: Cue[], since: number) {
  let heard = since;
  return (elapsed: number) => {
    const cue = cues.findLast(({ at }) => at > heard && at <= elapsed);
    heard = elapsed;
    if (!cue || elapsed - cue.at >= LATE_MS) return;
    if (cue.tune) signal(cue.tune);
    if (cue.words) say(cue.words);
  };
}
