import { ChevronUp } from "lucide-react";
import { readingOf } from "./reading";
import type { Run } from "./run";
import { useElapsed } from "./useRun";

/** The running clock, while the coach is at the roll or the results. */
export function ClockBar({ run, onOpen }: { run: Run; onOpen: () => void }) {
  const { name, colours, digits } = readingOf(run, useElapsed(run));
  return (
    <button
      type="button"
      className={`flex h-12 w-full cursor-pointer items-center gap-3 px-4 -outline-offset-2 ${colours}`}
      onClick={onOpen}
    >
      <span className="sr-only">Ver el reloj:</span>
      <span className="display text-3xl tabular-nums">{digits}</span>
      <span className="min-w-0 flex-1 truncate text-left font-semibold text-sm">
        {name} · {run.part.title}
      </span>
      <ChevronUp />
    </button>
  );
}
