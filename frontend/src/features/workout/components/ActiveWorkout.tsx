import { Flag, ListChecks } from "lucide-react";
import type { Domain } from "@/shared/domain";
import type { LoggedSet } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";
import {
  addSet,
  type Draft,
  extendRest,
  logSet,
  type Position,
  select,
  slotsOf,
  touch,
} from "../draft";
import type { DraftStore } from "../draft-store";
import { useWakeLock } from "../hooks/useWakeLock";
import { type RecordFinder, recordsOfLastSet } from "../records";
import { allowSound, signal } from "../signal";
import { CurrentSet } from "./CurrentSet";
import { RecordList } from "./RecordList";
import { SetList } from "./SetList";
import { EXTRA_REST_SECONDS, RestTimer } from "./timers";
import { WorkoutHeader } from "./WorkoutHeader";

type Props = {
  domain: Domain;
  draft: Draft;
  store: DraftStore;
  findRecords: RecordFinder;
  onFinish: () => void;
  onDiscard: () => void;
};

export function ActiveWorkout({ domain, draft, store, findRecords, onFinish, onDiscard }: Props) {
  useWakeLock();
  const at = draft.current;
  const exercise = at && draft.exercises[at.exercise];
  const slot = at && exercise?.sets[at.set];
  const hasRoom = slotsOf(draft).length < domain.maxSets();

  function change(step: (latest: Draft) => Draft) {
    allowSound();
    store.update((latest) => latest && step(touch(latest, Date.now())));
  }

  function log(position: Position, set: LoggedSet) {
    change((latest) => logSet(latest, position, set, Date.now()));
    const logged = store.get();
    if (!logged) return;
    if (recordsOfLastSet(logged, findRecords).some(({ previous }) => previous !== null))
      signal("record");
    if (!logged.current && !slot?.logged) onFinish();
  }

  function show(step: (latest: Draft) => Draft) {
    change(step);
    document.documentElement.scrollTop = 0;
  }

  const records = (
    <div role="status" className="empty:hidden has-[ul:empty]:hidden">
      <RecordList records={recordsOfLastSet(draft, findRecords)} />
    </div>
  );

  return (
    <div className="max-lg:pb-56">
      <WorkoutHeader draft={draft} onFinish={onFinish} />
      {!store.isStored() && (
        <p role="alert" className="mb-3 rounded-field bg-warning/10 p-3 text-sm text-warning">
          Este navegador no deja guardar el avance. No cierres ni recargues la pestaña hasta
          terminar.
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="panel max-sm:p-4 lg:sticky lg:top-4">
          {at && exercise && slot ? (
            <CurrentSet
              {...{ domain, draft, at, exercise, slot, change }}
              onLog={(set) => log(at, set)}
            >
              {records}
              {draft.rest && (
                <RestTimer
                  rest={draft.rest}
                  onExtend={() => change((latest) => extendRest(latest, EXTRA_REST_SECONDS))}
                  onEnd={() => change((latest) => ({ ...latest, rest: null }))}
                />
              )}
            </CurrentSet>
          ) : (
            <>
              {records}
              <EmptyState
                icon={Flag}
                title="No quedan series"
                description="Todavía podés corregir una o agregar otra."
              >
                <button type="button" className="btn btn-primary btn-lg" onClick={onFinish}>
                  Completar Sesión
                </button>
              </EmptyState>
            </>
          )}
        </div>
        <Card title="Toda la sesión" icon={ListChecks} className="max-sm:p-4">
          <SetList
            draft={draft}
            onSelect={(position) => show((latest) => select(latest, position))}
            onAdd={hasRoom ? (index) => show((latest) => addSet(latest, index)) : undefined}
          />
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
