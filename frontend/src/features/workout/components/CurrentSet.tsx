import { Check, Square, Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Domain } from "@/shared/domain";
import type { ExerciseGuide, TrainedSet, TypedSet } from "@/shared/generated/types";
import { findGuide, isExplained } from "@/shared/guides";
import { describePrescription } from "@/shared/prescription";
import { plannedFields } from "@/shared/set-fields/fields";
import { formOf } from "@/shared/set-fields/format";
import { SetFields } from "@/shared/set-fields/SetFields";
import { describeSet } from "@/shared/sets";
import { CoachCues } from "@/shared/ui/CoachCues";
import { FormError } from "@/shared/ui/fields";
import {
  type Draft,
  type DraftExercise,
  type Position,
  type Slot,
  skipExercise,
  skipSet,
} from "../draft";
import { ActionBar } from "./ActionBar";
import { GuideButton } from "./GuideButton";
import { SetHeading } from "./SetHeading";
import { HoldTimer } from "./timers";

/** Time to put the phone down and get on the bar. */
const GET_READY_MS = 5000;

type Props = {
  domain: Domain;
  guides: ExerciseGuide[];
  draft: Draft;
  at: Position;
  exercise: DraftExercise;
  slot: Slot;
  change: (change: (draft: Draft) => Draft) => void;
  onLog: (set: TrainedSet) => void;
  guard: (action: () => void) => void;
  isResting: boolean;
  /** Shown beside the buttons that skip. */
  actions: ReactNode;
  /** Shown above the main button. */
  children: ReactNode;
};

export function CurrentSet(props: Props) {
  const { domain, guides, draft, at, exercise, slot, change, onLog, children } = props;
  const { guard, isResting } = props;
  const guide = findGuide(guides, exercise.name);
  const [refused, setRefused] = useState<{ typed: TypedSet; message: string }>();
  const form = draft.typed ?? formOf(slot.logged ?? slot.prefill);
  const { holdStartsAt } = draft;
  const checked = domain.readSet(form);

  function submit() {
    if (holdStartsAt !== null) {
      const held = Math.floor((Date.now() - holdStartsAt) / 1000);
      const typed = held > 0 ? { ...form, seconds: String(held) } : form;
      change((latest) => ({ ...latest, typed, holdStartsAt: null }));
    } else if (typeof checked === "string") {
      setRefused({ typed: form, message: checked });
    } else {
      onLog(checked);
    }
  }

  const startHold = () =>
    change((latest) => ({ ...latest, rest: null, holdStartsAt: Date.now() + GET_READY_MS }));
  const prescription = describePrescription(exercise, guide);
  const logLabel = slot.logged ? "Guardar corrección" : "Serie hecha";

  return (
    <>
      <form
        noValidate
        aria-label="Serie actual"
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          guard(submit);
        }}
      >
        <div className="flex items-start gap-3">
          <SetHeading {...{ draft, at, exercise }} />
          {guide && isExplained(guide) && <GuideButton guide={guide} rest={draft.rest} />}
        </div>
        <dl className="grid grid-cols-2 gap-3 text-sm">
          <Fact name="Indicado" value={prescription || "A tu criterio"} />
          <Fact
            name="La última vez"
            value={slot.last_time ? describeSet(slot.last_time) : "Sin datos"}
          />
        </dl>
        <CoachCues exercise={exercise} />

        {holdStartsAt === null ? (
          <SetFields
            key={`${at.exercise}/${at.set}/${exercise.name}`}
            domain={domain}
            form={form}
            fields={plannedFields(exercise, guide)}
            onChange={(typed) => change((latest) => ({ ...latest, typed }))}
          />
        ) : (
          <HoldTimer
            startsAt={holdStartsAt}
            goalSeconds={typeof checked === "string" ? null : checked.seconds}
          />
        )}
        <FormError message={refused?.typed === form ? refused.message : null} />
        {exercise.measure === "seconds" && holdStartsAt === null && (
          <button type="button" className="btn btn-outline btn-primary" onClick={startHold}>
            <Timer size={20} /> Cronometrar
          </button>
        )}
        {exercise.notes && <p className="text-muted text-sm">{exercise.notes}</p>}
        <ActionBar>
          {children}
          <button
            type="submit"
            aria-disabled={isResting}
            className="btn btn-primary h-16 touch-manipulation text-xl"
          >
            {holdStartsAt === null ? <Check size={26} /> : <Square size={22} />}
            {holdStartsAt === null ? logLabel : "Parar"}
          </button>
        </ActionBar>
      </form>
      {/* Outside the form, which a form in a dialog of `actions` would submit. */}
      <div className="-mx-2 flex flex-wrap *:flex-auto *:px-2">
        <button
          type="button"
          className="btn btn-ghost"
          aria-disabled={isResting}
          onClick={() => guard(() => change((latest) => skipSet(latest, at)))}
        >
          {slot.logged ? "Quitar serie" : "Saltar serie"}
        </button>
        <button
          type="button"
          className="btn btn-ghost"
          aria-disabled={isResting}
          onClick={() => guard(() => change((latest) => skipExercise(latest, at)))}
        >
          Saltar ejercicio
        </button>
        {!slot.logged && props.actions}
      </div>
    </>
  );
}

function Fact({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt className="text-muted">{name}</dt>
      <dd className="font-semibold">{value}</dd>
    </div>
  );
}
