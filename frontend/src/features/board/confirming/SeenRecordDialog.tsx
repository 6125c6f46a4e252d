import { useState } from "react";
import { calendarDate } from "@/shared/dates";
import { ExercisePicker } from "@/shared/exercises/ExercisePicker";
import type { ExerciseSummary, Measure, Unit } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { toast } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton } from "@/shared/ui/fields";
import { RecordValueFields } from "@/shared/ui/RecordValueFields";
import { useConfirming } from "./api";

const USUAL_UNITS: Record<Measure, Unit> = { reps: "reps", seconds: "seg", distance: "m" };

type Props = { athleteId: string; name: string; onClose: () => void };

/** A value that the coach has just seen, of one of the club's exercises. */
export function SeenRecordDialog({ athleteId, name, onClose }: Props) {
  const [isPicking, setPicking] = useState(true);
  const confirming = useConfirming(athleteId);
  const form = useForm({
    initial: { type: "", value: "", unit: "reps" },
    validate: (domain, values) => domain.checkRecord({ ...values, date: null }, calendarDate()),
    async submit(values) {
      await confirming.record(values);
      toast({ title: "Marca confirmada" });
      onClose();
    },
  });

  function pick(exercise: ExerciseSummary) {
    form.set("type", exercise.name);
    form.set("unit", USUAL_UNITS[exercise.measure ?? "reps"]);
    setPicking(false);
  }

  return (
    <Dialog title="Marca que viste" description={`Queda en los PRs de ${name}.`} onClose={onClose}>
      {isPicking ? (
        <ExercisePicker label="Buscar el ejercicio" onPick={pick} />
      ) : (
        <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
          <p className="flex items-center justify-between gap-3">
            <span className="wrap-anywhere font-semibold text-lg">{form.values.type}</span>
            <button type="button" className="btn btn-ghost" onClick={() => setPicking(true)}>
              Cambiar
            </button>
          </p>
          <div className="grid grid-cols-2 gap-4">
            <RecordValueFields autoFocus field={form.field} />
          </div>
          <FormError message={form.error ?? form.errors.type} />
          <DialogActions>
            <SubmitButton busy={form.isSubmitting}>Confirmar marca</SubmitButton>
          </DialogActions>
        </form>
      )}
    </Dialog>
  );
}
