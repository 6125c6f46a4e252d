import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { allowSound } from "@/shared/clock/signal";
import { VoiceSwitch } from "@/shared/clock/VoiceSwitch";
import { say } from "@/shared/clock/voice";
import type { Domain } from "@/shared/domain";
import type { AmrapScore, ExerciseGuide } from "@/shared/generated/types";
import { describeScore } from "@/shared/scores";
import { ActionBar } from "../components/ActionBar";
import { type Draft, type DraftBlock, type Position, prefillAll, skipExercise } from "../draft";
import { logWithoutClock, startClock } from "../draft/clock";
import { BlockExercise } from "./BlockExercise";
import { sayStep } from "./words";

type Props = {
  domain: Domain;
  guides: ExerciseGuide[];
  draft: Draft;
  block: DraftBlock;
  at: Position;
  lastScore: AmrapScore | undefined;
  exerciseActions?: (exerciseIndex: number) => ReactNode;
  change: (change: (draft: Draft) => Draft) => void;
  guard: (action: () => void) => void;
  isResting: boolean;
  /** Shown above the main button. */
  children: ReactNode;
};

/** A timed block before its clock starts. */
export function ReadyBlock(props: Props) {
  const { domain, guides, draft, block, at, lastScore, change, guard, isResting } = props;
  const index = draft.blocks?.indexOf(block) ?? -1;

  function start() {
    // During the tap, or an iPhone allows neither for the rest of the block.
    allowSound();
    if (block.steps[0]) say(`Preparate. ${sayStep(draft, block.steps[0])}`);
    change((latest) => startClock(latest, index, Date.now()));
    document.documentElement.scrollTop = 0;
  }

  return (
    <section aria-label="Bloque actual" className="grid grid-cols-1 gap-3">
      <div aria-live="polite">
        <p className="eyebrow truncate">{draft.exercises[at.exercise]?.section}</p>
        <h2 className="display mt-1 text-3xl normal-case lg:text-4xl">{block.title}</h2>
        <p className="mt-1 text-muted text-sm">{explain(block)}</p>
        {lastScore && (
          <p className="mt-1 font-semibold text-sm">La última vez: {describeScore(lastScore)}</p>
        )}
      </div>
      <div className="-my-2">
        <VoiceSwitch />
      </div>
      <ol className="divide-y divide-base-300 border-base-300 border-y">
        {block.exercises.map((exerciseIndex) => {
          const exercise = draft.exercises[exerciseIndex];
          return (
            exercise && (
              <BlockExercise
                key={exerciseIndex}
                {...{ domain, guides, exercise }}
                onAdjust={(set) => change((latest) => prefillAll(latest, exerciseIndex, set))}
              >
                {props.exerciseActions?.(exerciseIndex)}
              </BlockExercise>
            )
          );
        })}
      </ol>
      <div className="grid grid-cols-2 gap-2">
        <button
          type="button"
          className="btn btn-ghost px-2"
          aria-disabled={isResting}
          onClick={() => guard(() => change((last) => logWithoutClock(last, index, Date.now())))}
        >
          Anotar sin reloj
        </button>
        <button
          type="button"
          className="btn btn-ghost px-2"
          aria-disabled={isResting}
          onClick={() => guard(() => change((last) => skipExercise(last, at, block.exercises)))}
        >
          Saltar bloque
        </button>
      </div>
      <ActionBar>
        {props.children}
        <button
          type="button"
          aria-disabled={isResting}
          className="btn btn-primary h-16 text-xl"
          onClick={() => guard(start)}
        >
          <Play size={24} /> Empezar
        </button>
      </ActionBar>
    </section>
  );
}

function explain({ format, steps, exercises }: DraftBlock) {
  if (format === "amrap")
    return "Hacé todas las rondas que puedas. Al final anotás cuántas fueron.";
  if (format !== "emom") return "Trabajá y descansá con las señales. Las series se anotan solas.";
  const takesTurns = (steps[0]?.sets.length ?? 0) < exercises.length;
  const work = takesTurns ? "hacé un ejercicio, por turno," : "hacé lo indicado";
  return `Con cada señal ${work} y descansá hasta la próxima. Las series se anotan solas.`;
}
