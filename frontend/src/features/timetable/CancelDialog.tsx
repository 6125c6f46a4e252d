import { useState } from "react";
import { READY_REASONS } from "@/shared/generated/constants";
import type { ManagedClass, ManagedWeeklyClass, Timetable } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { CheckboxField, FormError, SubmitButton, TextField } from "@/shared/ui/fields";
import { cancelClass, cancelWeekly } from "./api";
import { type Cancelled, CancelledDialog } from "./CancelledDialog";
import { nameOf, people, weeklyNameOf } from "./words";

type Props = {
  opened: ManagedClass | ManagedWeeklyClass;
  timetable: Timetable;
  onClose: () => void;
};

/** Cancels one date, or a weekly class from a date on. */
export function CancelDialog({ opened, timetable, onClose }: Props) {
  const date = "weekday" in opened ? undefined : opened;
  const weeklyId = date ? date.weekly_id : opened.id;
  const [cancelled, setCancelled] = useState<Cancelled>();
  const form = useForm({
    initial: { reason: "", from: date?.planned_on ?? timetable.today, goesOn: !date },
    async submit({ reason, from, goesOn }) {
      if (goesOn && weeklyId !== null) {
        setCancelled(await cancelWeekly(weeklyId, { reason, from }));
      } else {
        const { told, cancellation } = await cancelClass(opened.id, reason);
        setCancelled({ told, message: cancellation?.message ?? null });
      }
    },
  });
  if (cancelled) return <CancelledDialog {...cancelled} onClose={onClose} />;

  const going = date && !form.values.goesOn ? date.booked + date.waiting : undefined;
  return (
    <Dialog
      title="Cancelar la clase"
      description={"weekday" in opened ? weeklyNameOf(opened) : nameOf(opened)}
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid grid-cols-1 gap-3">
        {!date && (
          <TextField
            label="Primer día sin clase"
            type="date"
            min={timetable.today}
            max={timetable.last_written_day}
            {...form.field("from")}
          />
        )}
        <fieldset aria-label="Motivos frecuentes" className="grid min-w-0 grid-cols-2 gap-2">
          {READY_REASONS.map((reason) => (
            <button
              key={reason}
              type="button"
              aria-pressed={form.values.reason === reason}
              className={`btn px-2 ${form.values.reason === reason ? "btn-primary" : ""}`}
              onClick={() => form.set("reason", reason)}
            >
              {reason}
            </button>
          ))}
        </fieldset>
        <TextField label="Motivo" placeholder="Elegí uno o escribilo" {...form.field("reason")} />
        {date?.weekly_id && !date.has_started && (
          <CheckboxField
            label="También las semanas siguientes"
            checked={form.values.goesOn}
            onChange={({ target }) => form.set("goesOn", target.checked)}
          />
        )}
        <p className="text-muted text-sm">
          {going === 0
            ? "Todavía no se anotó nadie."
            : `Vamos a avisarle a ${going ? people(going) : "quienes se anotaron o esperan lugar"}.`}{" "}
          Se puede deshacer.
        </p>
        <FormError message={form.error ?? (date && form.errors.from)} />
        <DialogActions>
          <SubmitButton busy={form.isSubmitting}>Cancelar y avisar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
