import { useEffect, useState, useSyncExternalStore } from "react";
import { cuesOf, POLL_MS, playCues } from "@/shared/clock/cues";
import { elapsedOn } from "@/shared/clock/phases";
import { say } from "@/shared/clock/voice";
import { saySets } from "@/shared/clock/words";
import { classStore, type Owner } from "@/shared/offline/classes/stores";
import { useStored } from "../device/useStored";
import type { Part, PartStep } from "./parts";
import { blockOf, closingRestEnd, isOver, type Run, startRun } from "./run";

/** `done` has the keys of the parts that were run to their end. */
type Clock = { run: Run | null; done: string[] };

/** A skip lands on a phase's first instant, whose cue must still sound. */
const JUST_NOW_MS = 400;

export type ClassClock = ReturnType<typeof useRun>;

/** The class's one clock. It sounds whichever screen is showing. */
export function useRun(owner: Owner) {
  const store = classStore<Clock>("class-clock", owner);
  const stored = useStored(store);
  const run = stored?.run ?? null;
  const [isShown, setShown] = useState(run !== null);
  useCues(run);

  function replace(next: Run | null) {
    store.update((held) => ({ run: next, done: doneIn(held) }));
    setShown(next !== null);
  }

  return {
    run,
    done: doneIn(stored),
    isShown,
    setShown,
    start(part: Part) {
      // Said during the tap, which lets an iPhone speak later by itself.
      say(`Preparate. ${part.steps[0] ? sayStep(part.steps[0]) : ""}`);
      replace(startRun(part, Date.now()));
    },
    stop: () => replace(null),
    change: (move: (run: Run, now: number) => Run) =>
      store.update((held) => (held?.run ? { ...held, run: move(held.run, Date.now()) } : held)),
  };
}

function doneIn(clock: Clock | null) {
  const ended = clock?.run && isOver(clock.run, Date.now()) ? [clock.run.part.key] : [];
  return [...new Set([...(clock?.done ?? []), ...ended])];
}

function sayStep({ work, seconds }: PartStep) {
  return saySets(
    work.map(({ set }) => set),
    seconds,
  );
}

function useCues(run: Run | null) {
  useEffect(() => {
    if (!run || run.pausedAt !== null) return;
    const cues = cuesOf(blockOf(run.part), sayStep);
    if (run.part.steps.at(-1)?.rest_sec)
      cues.push({ at: closingRestEnd(run), tune: "go", words: "Descanso terminado." });
    const playUpTo = playCues(cues, Date.now() - run.startsAt - JUST_NOW_MS);
    const timer = setInterval(() => playUpTo(Date.now() - run.startsAt), POLL_MS);
    return () => clearInterval(timer);
  }, [run]);
}

function tick(listener: () => void) {
  const timer = setInterval(listener, POLL_MS);
  return () => clearInterval(timer);
}

/** The clock's time, in whole seconds' worth of milliseconds: it redraws its caller once a second. */
export function useElapsed(run: Run) {
  return useSyncExternalStore(tick, () => Math.floor(elapsedOn(run, Date.now()) / 1000) * 1000);
}
