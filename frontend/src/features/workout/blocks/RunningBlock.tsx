import { LOOKS } from "@/shared/clock/looks";
import { COUNTDOWN_MS, elapsedOn, phaseAt } from "@/shared/clock/phases";
import { needsTapForSound } from "@/shared/clock/signal";
import { useNow } from "@/shared/clock/useNow";
import { VoiceSwitch } from "@/shared/clock/VoiceSwitch";
import { say } from "@/shared/clock/voice";
import { describeAmount, describeRound } from "@/shared/clock/words";
import type { AmrapScore, ExerciseGuide } from "@/shared/generated/types";
import { findGuide } from "@/shared/guides";
import { describeScore } from "@/shared/scores";
import { formatClock } from "@/shared/sets";
import { Figure } from "@/shared/ui/Figure";
import type { Clock, Draft, DraftBlock, DraftStep } from "../draft";
import { ClockControls } from "./ClockControls";
import { plannedIn } from "./words";

type Props = {
  guides: ExerciseGuide[];
  draft: Draft;
  block: DraftBlock;
  clock: Clock;
  lastScore: AmrapScore | undefined;
  change: (change: (draft: Draft) => Draft) => void;
  guard: (action: () => void) => void;
  isResting: boolean;
};

function digitsSize({ length }: string) {
  if (length <= 4) return "text-[min(36vw,11rem)]";
  return length === 5 ? "text-[min(30vw,9rem)]" : "text-[min(20vw,6rem)]";
}

/** The clock, to be read from the bar: its colour says whether to work or to rest. */
export function RunningBlock({ guides, lastScore, ...controls }: Props) {
  const { draft, block, clock } = controls;
  const elapsed = elapsedOn(clock, useNow());
  const phase = phaseAt(block, elapsed);
  if (!phase) return null;
  const secondsTo = (end: number) => Math.max(0, Math.ceil((end - elapsed) / 1000));
  const left = secondsTo(phase.to);
  const digits = phase.kind === "countdown" ? String(left) : formatClock(left);
  const look = LOOKS[clock.pausedAt === null ? phase.kind : "paused"];
  // The starting tap takes a moment to wake the sound.
  const isSilent = clock.pausedAt === null && elapsed > 1000 - COUNTDOWN_MS && needsTapForSound();
  const isAmrap = block.format === "amrap";
  const names = (step?: DraftStep) =>
    step &&
    plannedIn(draft, step)
      .map(({ exercise }) => exercise.name)
      .join(", ");
  const next = phase.kind === "work" && names(block.steps[phase.index + 1]);

  return (
    <section aria-label="Bloque actual" className="grid grid-cols-1 gap-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="truncate font-semibold">{block.title}</h2>
        {!isAmrap && (
          <p className="flex-none text-muted text-sm tabular-nums">
            Quedan {formatClock(Math.min(secondsTo(clock.lengthMs), clock.lengthMs / 1000))}
          </p>
        )}
      </div>
      <div className={`overflow-hidden rounded-box text-center ${look.colours}`}>
        <p role="status" className="display flex justify-between gap-3 px-4 pt-3 text-2xl">
          <span>{look.name}</span>
          {!isAmrap && <span>{describeRound(block, phase.index)}</span>}
        </p>
        <p
          role="timer"
          aria-label="Reloj del bloque"
          className={`display py-1 tabular-nums leading-none ${digitsSize(digits)}`}
        >
          {digits}
        </p>
        <div
          className="h-2 bg-current opacity-60"
          style={{ width: `${(100 * Math.max(0, phase.to - elapsed)) / (phase.to - phase.from)}%` }}
        />
      </div>
      {isSilent && (
        // Any tap gives the sound back, but the voice must be heard during one.
        <button type="button" className="btn btn-outline" onClick={() => say("Seguimos.")}>
          Tocá para activar el sonido
        </button>
      )}
      <div>
        {phase.kind === "rest" && <p className="eyebrow">Sigue</p>}
        <Work guides={guides} sets={plannedIn(draft, phase.step)} />
        {next && next !== names(phase.step) && (
          <p className="mt-1 text-muted text-sm">Sigue: {next}</p>
        )}
        {lastScore && (
          <p className="mt-1 text-muted text-sm">La última vez: {describeScore(lastScore)}</p>
        )}
      </div>
      <VoiceSwitch />
      <ClockControls {...controls} phase={phase} />
    </section>
  );
}

function Work({ guides, sets }: { guides: ExerciseGuide[]; sets: ReturnType<typeof plannedIn> }) {
  const isAlone = sets.length === 1;
  return (
    <ul aria-label="Ejercicios" className="grid grid-cols-1 gap-1">
      {sets.map(({ exercise, slot, at }) => {
        const guide = findGuide(guides, exercise.name);
        const amount = describeAmount(slot.prefill) || exercise.reps_label;
        return (
          <li key={at.exercise} className="flex items-center gap-3">
            <p
              className={`display min-w-0 flex-1 gap-x-3 ${isAlone ? "grid text-3xl" : "flex justify-between text-2xl"}`}
            >
              <span className="wrap-break-word min-w-0">{exercise.name}</span>{" "}
              <span
                className={`text-primary normal-case ${isAlone ? "" : "max-w-44 flex-none text-right"}`}
              >
                {amount}
                {amount && guide?.is_per_side && slot.prefill.reps && " por lado"}
              </span>
            </p>
            {isAlone && guide?.figure_url && <Figure src={guide.figure_url} className="w-30" />}
          </li>
        );
      })}
    </ul>
  );
}
