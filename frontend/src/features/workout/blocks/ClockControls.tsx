import { Minus, Pause, Play } from "lucide-react";
import type { Phase } from "@/shared/clock/phases";
import { hush, say } from "@/shared/clock/voice";
import { countOf } from "@/shared/numbers";
import { hasRounds } from "@/shared/set-fields/ScoreFields";
import { ActionBar } from "../components/ActionBar";
import type { Clock, Draft, DraftBlock } from "../draft";
import {
  cancelClock,
  countRounds,
  endClock,
  logStep,
  pauseClock,
  resumeClock,
  roundOf,
} from "../draft/clock";

type Props = {
  draft: Draft;
  block: DraftBlock;
  clock: Clock;
  phase: Phase;
  change: (change: (draft: Draft) => Draft) => void;
  guard: (action: () => void) => void;
  isResting: boolean;
};

/** Ending is offered only in a pause, so that no stray tap ends a block. */
export function ClockControls({ draft, block, clock, phase, change, guard, isResting }: Props) {
  const press = (step: (latest: Draft, now: number) => Draft, sound?: () => void) => ({
    type: "button" as const,
    "aria-disabled": isResting,
    onClick: () =>
      guard(() => {
        sound?.();
        change((latest) => step(latest, Date.now()));
      }),
  });
  const rounds = Number(clock.score.rounds);

  if (clock.pausedAt !== null) {
    const endWithTurn = (latest: Draft, now: number) => endClock(logStep(latest, now), now);
    return (
      <ActionBar>
        <div className="flex flex-wrap gap-2 *:flex-1 *:basis-2/5 *:px-2">
          {clock.passed === 0 && rounds === 0 && (
            <button className="btn" {...press(cancelClock)}>
              Volver a empezar
            </button>
          )}
          {phase.kind !== "countdown" && (
            <button className="btn" {...press(endClock)}>
              Terminar bloque
            </button>
          )}
          {block.format === "emom" && phase.kind === "work" && (
            <button className="btn leading-tight" {...press(endWithTurn)}>
              Anotar este turno y terminar
            </button>
          )}
        </div>
        <button
          className="btn btn-primary h-16 text-xl"
          {...press(resumeClock, () => say("Seguimos."))}
        >
          <Play size={24} /> Seguir
        </button>
      </ActionBar>
    );
  }

  if (block.format !== "amrap" || phase.kind === "countdown" || !hasRounds(roundOf(draft, block))) {
    return (
      <ActionBar>
        <button className="btn btn-outline h-16 text-xl" {...press(pauseClock, hush)}>
          <Pause size={24} /> Pausar
        </button>
      </ActionBar>
    );
  }

  const counted = (count: number) => countOf(count, "ronda", "rondas");
  return (
    <ActionBar>
      <div className="flex items-center gap-2">
        <p role="status" className="display flex-1 text-4xl">
          {counted(rounds)}
        </p>
        <button
          aria-label="Restar una ronda"
          className="btn btn-square"
          disabled={rounds === 0}
          {...press((latest) => countRounds(latest, -1))}
        >
          <Minus />
        </button>
        <button className="btn" {...press(pauseClock, hush)}>
          <Pause size={18} /> Pausar
        </button>
      </div>
      <button
        className="btn btn-primary h-20 text-3xl"
        {...press(
          (latest) => countRounds(latest, 1),
          () => say(`Ronda ${rounds + 1} hecha.`),
        )}
      >
        +1 ronda
      </button>
    </ActionBar>
  );
}
