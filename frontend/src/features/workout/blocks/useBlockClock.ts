import { useEffect } from "react";
import { cuesOf, POLL_MS, playCues } from "@/shared/clock/cues";
import { type Draft, isRunning } from "../draft";
import { catchUp, clockedBlock } from "../draft/clock";
import type { DraftStore } from "../draft-store";
import { sayStep } from "./words";

/** While a block's clock runs, sounds its cues and logs its sets. */
export function useBlockClock({ clock }: Draft, store: DraftStore) {
  const startsAt = clock && isRunning(clock) ? clock.startsAt : null;
  useEffect(() => {
    const started = store.get();
    const block = started && clockedBlock(started)?.block;
    if (startsAt === null || !started || !block) return;
    const cues = cuesOf(block, (step) => sayStep(started, step));
    const playUpTo = playCues(cues, Date.now() - startsAt);
    const poll = () => {
      const now = Date.now();
      playUpTo(now - startsAt);
      const shown = store.get();
      if (shown && catchUp(shown, now) !== shown)
        store.update((latest) => latest && catchUp(latest, now));
    };
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [startsAt, store]);
}
