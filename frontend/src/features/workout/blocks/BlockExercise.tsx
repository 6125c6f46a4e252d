import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeAmount } from "@/shared/clock/words";
import type { Domain } from "@/shared/domain";
import type { ExerciseGuide, TrainedSet } from "@/shared/generated/types";
import { findGuide, isExplained } from "@/shared/guides";
import { describePrescription } from "@/shared/prescription";
import { plannedFields } from "@/shared/set-fields/fields";
import { formOf } from "@/shared/set-fields/format";
import { SetFields } from "@/shared/set-fields/SetFields";
import { CoachCues } from "@/shared/ui/CoachCues";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { Figure } from "@/shared/ui/Figure";
import { FormError } from "@/shared/ui/fields";
import { GuideDialog } from "@/shared/ui/GuideDialog";
import type { DraftExercise } from "../draft";

type Props = {
  domain: Domain;
  guides: ExerciseGuide[];
  exercise: DraftExercise;
  onAdjust: (set: TrainedSet) => void;
  children: ReactNode;
};

/** One exercise of a timed block, with the numbers that the clock will log for it. */
export function BlockExercise({ domain, guides, exercise, onAdjust, children }: Props) {
  const [dialog, setDialog] = useState<"guide" | "numbers">();
  const close = () => setDialog(undefined);
  const guide = findGuide(guides, exercise.name);
  const set = exercise.sets[0]?.prefill;
  if (!set) return null;
  const prescription = describePrescription(exercise, guide);
  const amount = describeAmount(set);
  return (
    <li className="grid grid-cols-1 gap-1 py-2">
      <div className="flex items-center gap-3">
        {guide && isExplained(guide) && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-label={`¿Cómo se hace? ${exercise.name}`}
            className="flex-none cursor-pointer rounded-field border border-primary/60"
            onClick={() => setDialog("guide")}
          >
            <Figure src={guide.still_url} className="w-16" />
          </button>
        )}
        <div className="min-w-0 flex-1">
          <h3 className="wrap-break-word font-semibold leading-tight">{exercise.name}</h3>
          {prescription !== amount && <p className="text-muted text-sm">{prescription}</p>}
          <div className="-mb-1 -ml-3 w-fit">{children}</div>
        </div>
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={`Ajustar ${exercise.name}: ${amount || "sin número"}`}
          className="btn max-w-32 gap-1.5 px-3"
          onClick={() => setDialog("numbers")}
        >
          {amount} <Pencil size={16} className="flex-none" />
        </button>
      </div>
      <CoachCues exercise={exercise} />
      {exercise.notes && <p className="text-muted text-sm">{exercise.notes}</p>}
      {dialog === "guide" && guide && <GuideDialog guide={guide} onClose={close} />}
      {dialog === "numbers" && (
        <NumbersDialog {...{ domain, exercise, guide, set, onAdjust }} onClose={close} />
      )}
    </li>
  );
}

type DialogProps = Pick<Props, "domain" | "exercise" | "onAdjust"> & {
  guide: ExerciseGuide | undefined;
  set: TrainedSet;
  onClose: () => void;
};

function NumbersDialog({ domain, exercise, guide, set, onAdjust, onClose }: DialogProps) {
  const [form, setForm] = useState(() => formOf(set));
  const [refusal, setRefusal] = useState<string | null>(null);
  return (
    <Dialog title={exercise.name} description="Vale para todas las rondas." onClose={onClose}>
      <form
        noValidate
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const checked = domain.readSet(form);
          if (typeof checked === "string") return setRefusal(checked);
          onAdjust(checked);
          onClose();
        }}
      >
        <SetFields
          domain={domain}
          form={form}
          fields={plannedFields(exercise, guide)}
          onChange={setForm}
        />
        <FormError message={refusal} />
        <DialogActions>
          <button type="submit" className="btn btn-primary">
            Guardar
          </button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
