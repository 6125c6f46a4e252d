import { useState } from "react";
import type { ManagedWeeklyClass, Timetable } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { DayPicker } from "@/shared/ui/DayPicker";
import { Dialog } from "@/shared/ui/Dialog";
import { FormError, TextField } from "@/shared/ui/fields";
import { CLEAR_OF_ACTIONS } from "@/shared/ui/StickyActions";
import { changeWeekly, createWeekly } from "./api";
import { DetailsFields } from "./DetailsFields";
import { asForm, detailsOf, knownPlaces, newDetails } from "./draft";
import { SaveActions } from "./SaveActions";
import { toastOutcome } from "./words";

type Props = {
  opened?: ManagedWeeklyClass;
  from?: string;
  timetable: Timetable;
  onClose: () => void;
};

/** Adds a class to the timetable on some weekdays, or changes one from a date on. */
export function WeeklyDialog({ opened, from, timetable, onClose }: Props) {
  const { today, last_written_day } = timetable;
  const [initial] = useState(() => {
    // So that a change which is already planned does not come forward unnoticed.
    const planned = opened?.begins_on && opened.begins_on <= last_written_day && opened.begins_on;
    return {
      ...(opened ? detailsOf(opened) : newDetails(timetable)),
      weekdays: opened ? [opened.weekday] : [],
      time: opened?.time ?? "19:00",
      from: from ?? (planned || today),
    };
  });
  const [hasClashed, setClashed] = useState(false);
  const form = useForm({
    initial,
    async submit(values) {
      if (opened) {
        const edit = { ...asForm(values), opened: asForm(initial), overwrite: hasClashed };
        toastOutcome("Horario cambiado", await changeWeekly(opened.id, edit));
      } else {
        await createWeekly(asForm(values));
        toastOutcome("La clase ya está en el horario", {});
      }
      onClose();
    },
    onError: ({ status }) => setClashed(status === 409),
  });
  const close = useGuardedClose(JSON.stringify(form.values) !== JSON.stringify(initial), onClose);
  const { weekdays } = form.values;

  return (
    <Dialog
      title={opened ? "Cambiar el horario" : "Clase semanal"}
      description={
        opened
          ? "Desde esa fecha todas quedan así, con sus reservas. Lo que cambiaste en una sola fecha se respeta."
          : "Elegí uno o varios días."
      }
      onClose={close}
      keepOnOutsideClick
      guarded
    >
      <form
        noValidate
        onSubmit={form.onSubmit}
        className={`flex flex-col gap-4 ${CLEAR_OF_ACTIONS}`}
      >
        <DayPicker
          days={weekdays}
          onChange={(days) => {
            const added = days.filter((day) => !weekdays.includes(day));
            if (!opened) form.set("weekdays", days);
            else if (added.length > 0) form.set("weekdays", added);
          }}
        />
        <FormError message={form.errors.weekdays} />
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Hora del club" type="time" {...form.field("time")} />
          <TextField
            label="Desde"
            type="date"
            min={today}
            max={opened && last_written_day}
            {...form.field("from")}
          />
        </div>
        <DetailsFields
          field={form.field}
          places={knownPlaces(timetable)}
          stored={opened}
          sessionHint="La ven todos los miembros. Después podés elegir otra para cada fecha."
        />
        <SaveActions
          form={form}
          label={opened ? "Guardar" : "Agregar al horario"}
          theirs={hasClashed ? timetable.weekly.find(({ id }) => id === opened?.id) : undefined}
        />
      </form>
    </Dialog>
  );
}
