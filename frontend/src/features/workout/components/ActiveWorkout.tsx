import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { signal } from "@/shared/clock/signal";
import { useAwakePhone } from "@/shared/clock/useAwakePhone";
import type { Domain } from "@/shared/domain";
import type { AmrapScore, ExerciseGuide, FoundRecord, TrainedSet } from "@/shared/generated/types";
import { DOUBLE_TAP_MS } from "@/shared/hooks/useTapGuard";
import { describeSet } from "@/shared/sets";
import { toast } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { confirm } from "@/shared/ui/confirm";
import { useBlockClock } from "../blocks/useBlockClock";
import {
  addSet,
  type Draft,
  keepTyped,
  logSet,
  type Position,
  resetBlock,
  select,
  slotAt,
  slotsOf,
  touch,
} from "../draft";
import { catchUp, endClock, reopenScore } from "../draft/clock";
import type { DraftStore } from "../draft-store";
import { type RecordFinder, recordsOfLastSet } from "../records";
import { CurrentStep } from "./CurrentStep";
import { RecordList } from "./RecordList";
import { SetList } from "./SetList";
import { WorkoutHeader } from "./WorkoutHeader";

type Props = {
  domain: Domain;
  guides: ExerciseGuide[];
  draft: Draft;
  store: DraftStore;
  findRecords: RecordFinder;
  /** The latest score of each AMRAP, newest first. */
  lastScores: AmrapScore[];
  exerciseActions: (exerciseIndex: number) => ReactNode;
  extraActions: ReactNode;
  /** The athlete adds exercises as they go, so the last set does not end it. */
  isOpenEnded?: boolean;
  onFinish: () => void;
  onDiscard: () => void;
};

export function ActiveWorkout(props: Props) {
  const { domain, guides, draft, store, findRecords, onFinish, onDiscard } = props;
  const { lastScores, exerciseActions, extraActions, isOpenEnded } = props;
  useAwakePhone();
  useBlockClock(draft, store);
  const at = draft.current;
  const slot = at && slotAt(draft, at)?.slot;
  const isEmpty = draft.exercises.length === 0;
  const offersMoreAbove = isEmpty || (isOpenEnded && !at);
  const hasRoom = slotsOf(draft).length < domain.maxSets();

  function change(step: (latest: Draft) => Draft) {
    const now = Date.now();
    store.update((latest) => latest && step(touch(catchUp(latest, now), now)));
  }

  function log(position: Position, set: TrainedSet) {
    change((latest) => logSet(latest, position, set, Date.now(), isOpenEnded));
    const logged = store.get();
    if (!logged) return;
    // The rest is the time to look at the next exercise.
    if (logged.current?.exercise !== position.exercise) document.documentElement.scrollTop = 0;
    if (recordsOfLastSet(logged, findRecords).some(({ previous }) => previous !== null))
      signal("record");
    // Later, or the second half of a double tap would land on the dialog.
    if (!logged.current && !slot?.logged && !isOpenEnded) setTimeout(onFinish, DOUBLE_TAP_MS);
  }

  const typed = draft.typed && domain.readSet(draft.typed);

  /** Before the set leaves the screen. A correction that cannot be read keeps it there. */
  function settleTyped() {
    if (typeof typed === "string" && slot?.logged) {
      toast({ title: "Revisá la corrección", description: typed, variant: "destructive" });
      return false;
    }
    if (typed && typeof typed === "object") change((latest) => keepTyped(latest, typed));
    return true;
  }

  /** Says whether the block is over. An AMRAP is not until its score is saved. */
  async function settleClock() {
    const question = {
      title: "¿Terminar el bloque ahora?",
      description: "Lo que ya hiciste queda anotado.",
      confirmLabel: "Terminar bloque",
    };
    if (draft.clock?.endedAt !== undefined) toast({ title: "Primero guardá el resultado" });
    else if (await confirm(question)) change((latest) => endClock(latest, Date.now()));
    return !store.get()?.clock;
  }

  async function finish() {
    if (draft.clock && !(await settleClock())) return;
    if (!settleTyped()) return;
    if (at && typed && typeof typed === "object" && !slot?.logged) {
      const question = {
        title: "¿Hiciste la serie que escribiste?",
        description: `${typed.exercise}: ${describeSet(typed)}`,
      };
      if (await confirm({ ...question, confirmLabel: "Sí, anotarla", cancelLabel: "No" }))
        change((latest) => logSet(latest, at, typed, Date.now()));
    }
    onFinish();
  }

  function show(step: (latest: Draft) => Draft) {
    if (settleTyped()) change(step);
    document.documentElement.scrollTop = 0;
  }

  async function reset(blockIndex: number) {
    const question = {
      title: "¿Deshacer este bloque?",
      description: "Se borran sus series, y podés hacerlo de nuevo o saltarlo.",
    };
    if (await confirm({ ...question, confirmLabel: "Deshacer", destructive: true }))
      show((latest) => resetBlock(latest, blockIndex));
  }

  // Only a beaten mark is worth covering the fields for.
  const records = recordsOfLastSet(draft, findRecords);
  const beaten = <Announced records={records.filter(({ previous }) => previous !== null)} />;
  const firstMarks = <Announced records={records.filter(({ previous }) => previous === null)} />;

  return (
    <div className="touch-manipulation max-lg:pb-56">
      <WorkoutHeader draft={draft} onFinish={finish} />
      {!store.isStored() && (
        <p role="alert" className="mb-3 rounded-field bg-warning/10 p-3 text-sm text-warning">
          Este navegador no deja guardar el avance. No cierres ni recargues la pestaña hasta
          terminar.
        </p>
      )}
      {Boolean(draft.setsLeftOut) && (
        <p role="status" className="mb-3 rounded-field bg-warning/10 p-3 text-sm text-warning">
          Un entrenamiento lleva hasta {domain.maxSets()} series. Del final de esta sesión quedan
          afuera {draft.setsLeftOut}.
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="panel grid grid-cols-1 gap-3 max-sm:p-4 lg:sticky lg:top-4">
          <CurrentStep
            {...{ domain, guides, draft, lastScores, exerciseActions, extraActions }}
            {...{ beaten, change, onFinish, isOpenEnded }}
            onLog={log}
          />
          {!draft.clock && firstMarks}
        </div>
        <Card title="Toda la sesión" icon={ListChecks} className="max-sm:p-4">
          {/* While a block is under way, the screen is its own. */}
          <fieldset disabled={draft.clock !== undefined} className="grid min-w-0 grid-cols-1 gap-4">
            <SetList
              draft={draft}
              onSelect={(position) => show((latest) => select(latest, position))}
              onAdd={hasRoom ? (index) => show((latest) => addSet(latest, index)) : undefined}
              onReset={reset}
              onCorrectScore={(index) => show((latest) => reopenScore(latest, index, Date.now()))}
            />
            {isEmpty && <p className="text-muted">Todavía no hay ejercicios.</p>}
            {!offersMoreAbove && extraActions}
          </fieldset>
          <button
            type="button"
            className="btn btn-ghost mt-4 w-full text-error"
            onClick={onDiscard}
          >
            Descartar entrenamiento
          </button>
        </Card>
      </div>
    </div>
  );
}

function Announced({ records }: { records: FoundRecord[] }) {
  return (
    <div role="status" className="has-[ul:empty]:hidden">
      <RecordList records={records} />
    </div>
  );
}
