import { useState } from "react";
import type { ManagedClass, Timetable } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { Dialog } from "@/shared/ui/Dialog";
import { FormError, TextField } from "@/shared/ui/fields";
import { CLEAR_OF_ACTIONS } from "@/shared/ui/StickyActions";
import { changeClass, createClass } from "./api";
import { DetailsFields } from "./DetailsFields";
import { asForm, detailsOf, knownPlaces, newDetails } from "./draft";
import { SaveActions } from "./SaveActions";
import { people, toastOutcome } from "./words";

type Props = { opened?: ManagedClass; timetable: Timetable; onClose: () => void };

/** Makes a single class, or changes one date. */
export function ClassDialog({ opened, timetable, onClose }: Props) {
  const [initial] = useState(() => ({
    ...(opened ? detailsOf(opened) : newDetails(timetable)),
    date: opened?.date ?? timetable.today,
    time: opened?.time ?? "19:00",
  }));
  const [hasClashed, setClashed] = useState(false);
  const current = timetable.classes.find(({ id }) => id === opened?.id);
  const going = current && !current.cancellation ? current.booked + current.waiting : 0;

  function formOf({ date, time, ...details }: typeof initial) {
    const isUnmoved = opened?.date === date && opened.time === time;
    return { ...asForm(details), starts_at: isUnmoved ? opened.starts_at : `${date}T${time}` };
  }

  const form = useForm({
    // The server names the date and the hour together.
    initial: { ...initial, starts_at: "" },
    async submit(values) {
      if (opened) {
        const edit = { ...formOf(values), opened: formOf(initial), overwrite: hasClashed };
        toastOutcome("Clase cambiada", await changeClass(opened.id, edit));
      } else {
        toastOutcome("Clase creada", await createClass(formOf(values)));
      }
      onClose();
    },
    onError: ({ status }) => setClashed(status === 409),
  });
  const hasChanges = JSON.stringify(formOf(form.values)) !== JSON.stringify(formOf(initial));
  const close = useGuardedClose(hasChanges, onClose);

  return (
    <Dialog
      title={
        opened ? (opened.weekly_id ? "Cambiar esta fecha" : "Cambiar la clase") : "Clase suelta"
      }
      description={
        going > 0
          ? `Si cambiás el día, la hora, la duración o el lugar, le avisamos a ${people(going)}.`
          : undefined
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
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Fecha" type="date" {...form.field("date")} />
          <TextField label="Hora del club" type="time" {...form.field("time")} />
        </div>
        <FormError message={form.errors.starts_at} />
        <DetailsFields
          field={form.field}
          places={knownPlaces(timetable)}
          stored={opened}
          sessionHint="La ven todos los miembros, y el modo clase la abre con su reloj."
        />
        <SaveActions
          form={form}
          label={opened ? "Guardar" : "Crear clase"}
          theirs={hasClashed && !current?.is_over ? current : undefined}
        />
      </form>
    </Dialog>
  );
}
