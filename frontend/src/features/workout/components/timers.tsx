// The clocks of a workout. Each is the difference between now and a stored timestamp.

import { useNow } from "@/shared/clock/useNow";
import { formatClock } from "@/shared/sets";
import { type Draft, timing } from "../draft";
import { useAlarm } from "../hooks/useAlarm";

export const EXTRA_REST_SECONDS = 15;

export function Elapsed({ draft }: { draft: Draft }) {
  const { ms } = timing(draft, useNow());
  return (
    <span role="timer" aria-label="Duración" className="tabular-nums">
      {formatClock(Math.floor(ms / 1000))}
    </span>
  );
}

type RestProps = { rest: NonNullable<Draft["rest"]>; onExtend: () => void; onEnd: () => void };

export function RestTimer({ rest: { startedAt, endsAt }, onExtend, onEnd }: RestProps) {
  const left = endsAt - useNow();
  useAlarm(endsAt, "time");
  if (left <= 0) {
    return (
      <p role="status" className="display py-1 text-center text-2xl text-success">
        ¡Descanso terminado!
      </p>
    );
  }
  return (
    <div>
      <div className="flex items-center gap-2">
        <p className="flex flex-1 items-baseline gap-2">
          <span
            role="timer"
            aria-label="Descanso"
            className="display text-5xl text-primary tabular-nums"
          >
            {formatClock(Math.ceil(left / 1000))}
          </span>
          <span aria-hidden className="text-muted text-sm">
            descanso
          </span>
        </p>
        <button type="button" className="btn px-3" onClick={onExtend}>
          +{EXTRA_REST_SECONDS} s
        </button>
        <button type="button" aria-label="Omitir el descanso" className="btn px-3" onClick={onEnd}>
          Omitir
        </button>
      </div>
      <progress
        aria-hidden
        className="progress progress-primary mt-1 block h-1"
        value={left}
        max={endsAt - startedAt}
      />
    </div>
  );
}

/** For a dialog that covers the rest's own timer, which is still the one that rings. */
export function RestLeft({ endsAt }: { endsAt: number }) {
  const left = Math.ceil((endsAt - useNow()) / 1000);
  return (
    <span className="font-semibold text-primary tabular-nums">
      {left > 0 ? `Quedan ${formatClock(left)} de descanso` : "¡Descanso terminado!"}
    </span>
  );
}

/** Counts up past the goal, so that a longer hold can be a record. */
export function HoldTimer({
  startsAt,
  goalSeconds,
}: {
  startsAt: number;
  goalSeconds: number | null;
}) {
  const held = Math.floor((useNow() - startsAt) / 1000);
  useAlarm(startsAt, "go");
  useAlarm(goalSeconds && startsAt + goalSeconds * 1000, "time");
  const isReached = goalSeconds !== null && held >= goalSeconds;
  const caption = goalSeconds ? `Meta: ${formatClock(goalSeconds)}` : "Aguantá";
  return (
    <div className="rounded-box bg-base-200 py-8 text-center">
      <p
        role="timer"
        aria-label="Aguante"
        className={`display text-9xl tabular-nums ${isReached ? "text-success" : "text-primary"}`}
      >
        {held < 0 ? -held : formatClock(held)}
      </p>
      <p role="status" className="eyebrow mt-2">
        {held < 0 ? "Preparate" : isReached ? "¡Meta cumplida!" : caption}
      </p>
    </div>
  );
}
