import { Dumbbell, Flag } from "lucide-react";
import type { ReactNode } from "react";
import type { Domain } from "@/shared/domain";
import type { AmrapScore, ExerciseGuide, TrainedSet } from "@/shared/generated/types";
import { useTapGuard } from "@/shared/hooks/useTapGuard";
import { EmptyState } from "@/shared/ui/states";
import { BlockDone } from "../blocks/BlockDone";
import { ReadyBlock } from "../blocks/ReadyBlock";
import { RunningBlock } from "../blocks/RunningBlock";
import { ScoreForm, scoreKey } from "../blocks/ScoreForm";
import { awaitsClock, blockOf, type Draft, extendRest, type Position, slotAt } from "../draft";
import { clockedBlock } from "../draft/clock";
import { CurrentSet } from "./CurrentSet";
import { EXTRA_REST_SECONDS, RestTimer } from "./timers";

type Props = {
  domain: Domain;
  guides: ExerciseGuide[];
  draft: Draft;
  lastScores: AmrapScore[];
  exerciseActions?: (exerciseIndex: number) => ReactNode;
  extraActions: ReactNode;
  isOpenEnded?: boolean;
  /** The records that the last set beat. */
  beaten: ReactNode;
  change: (change: (draft: Draft) => Draft) => void;
  onLog: (at: Position, set: TrainedSet) => void;
  onFinish: () => void;
};

/** What there is to do now: a set, a timed block, an AMRAP's score, or finishing. */
export function CurrentStep(props: Props) {
  const { domain, guides, draft, lastScores, exerciseActions, beaten, change } = props;
  // One guard for all, because each one's main button takes the place of the one before.
  const common = { domain, guides, draft, change, ...useTapGuard() };
  const current = draft.current && slotAt(draft, draft.current);
  const clocked = clockedBlock(draft);
  const block = clocked?.block ?? blockOf(draft, current?.at.exercise);
  const key = block?.format === "amrap" && scoreKey(domain, draft, block);
  const lastScore = lastScores.find((score) => score.key === key);

  if (clocked) {
    const Screen = clocked.clock.endedAt === undefined ? RunningBlock : ScoreForm;
    return <Screen {...common} {...clocked} lastScore={lastScore} />;
  }

  const lastBlock = blockOf(draft, draft.lastLogged?.exercise);
  const done = lastBlock?.isDone && lastBlock !== block && (
    <BlockDone draft={draft} block={lastBlock} lastScores={lastScores} />
  );
  const aboveButton = (
    <>
      {beaten}
      {draft.rest && (
        <RestTimer
          rest={draft.rest}
          onExtend={() => change((latest) => extendRest(latest, EXTRA_REST_SECONDS))}
          onEnd={() => change((latest) => ({ ...latest, rest: null }))}
        />
      )}
    </>
  );

  if (draft.exercises.length === 0) {
    return (
      <EmptyState
        icon={Dumbbell}
        title="Armá tu entrenamiento"
        description="Agregá un ejercicio y anotá sus series."
      >
        {props.extraActions}
      </EmptyState>
    );
  }
  return (
    <>
      {done}
      {!current ? (
        <>
          {props.isOpenEnded ? aboveButton : beaten}
          <EmptyState
            icon={Flag}
            title="No quedan series"
            description="Todavía podés corregir una o agregar otra."
          >
            <div className="grid gap-2">
              {props.isOpenEnded && props.extraActions}
              <button type="button" className="btn btn-primary btn-lg" onClick={props.onFinish}>
                Completar Sesión
              </button>
            </div>
          </EmptyState>
        </>
      ) : block && awaitsClock(block) ? (
        <ReadyBlock {...common} {...{ block, lastScore, exerciseActions }} at={current.at}>
          {aboveButton}
        </ReadyBlock>
      ) : (
        <CurrentSet
          {...common}
          {...current}
          actions={exerciseActions?.(current.at.exercise)}
          onLog={(set) => props.onLog(current.at, set)}
        >
          {aboveButton}
        </CurrentSet>
      )}
    </>
  );
}
