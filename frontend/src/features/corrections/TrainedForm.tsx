import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useForm } from "@/shared/hooks/useForm";
import { navigate } from "@/shared/navigate";
import { countOf } from "@/shared/numbers";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { InstantField } from "@/shared/ui/InstantField";
import { RpeSlider } from "@/shared/ui/RpeSlider";
import { type Trained, useCorrections } from "./api";

type Props = { path: string; stored: Trained; onClose: () => void };

export function TrainedForm({ path, stored, onClose }: Props) {
  const { correct, undo, openWorkout } = useCorrections(path);
  const seconds = stored.workout?.duration_seconds;
  const [initial] = useState({
    rpe: stored.rpe ?? 7,
    notes: stored.notes ?? "",
    completed_at: stored.time,
    duration_seconds: seconds ? String(Math.ceil(seconds / 60)) : "",
  });

  const form = useForm({
    initial,
    validate: (domain, { completed_at, duration_seconds: minutes }) => ({
      ...domain.checkTypedTime(
        Date.parse(completed_at),
        Math.max(Date.now(), Date.parse(stored.time)),
      ),
      ...domain.checkMinutes(minutes),
    }),
    async submit(values) {
      // Only what was changed is sent, so that the rest keeps another tab's corrections.
      const changed = <Name extends keyof typeof values>(name: Name) =>
        values[name] === initial[name] ? undefined : values[name];
      const minutes = changed("duration_seconds");
      await correct({
        rpe: changed("rpe"),
        notes: changed("notes"),
        completed_at: changed("completed_at"),
        duration_seconds: minutes === undefined ? undefined : Number(minutes) * 60,
      });
      toast({ title: "Sesión corregida" });
      onClose();
    },
    onError: (error) => toastError("No se pudo guardar", error),
  });

  const undoing = useMutation({
    mutationFn: undo,
    onSuccess() {
      toast({ title: "Sesión deshecha" });
      onClose();
    },
    onError: (error) => toastError("No se pudo deshacer", error),
  });
  const showingSets = useMutation({
    mutationFn: async () =>
      navigate(`/workouts?from=${(stored.workout ?? (await openWorkout())).id}`),
    onError: (error) => toastError("No se pudieron abrir las series", error),
  });

  const sets = stored.workout?.sets.length ?? 0;
  async function askToUndo() {
    const lost = [
      stored.points > 0 && `sus ${stored.points} puntos`,
      sets > 0 && `${countOf(sets, "serie", "series")} con sus récords`,
      "tus notas",
    ].filter((part) => part !== false);
    const question = {
      title: "¿Deshacer esta sesión?",
      description: `Se borran ${new Intl.ListFormat("es").format(lost)}, y los logros que dependían de ella.`,
    };
    if (await confirm({ ...question, confirmLabel: "Deshacer", destructive: true }))
      undoing.mutate();
  }

  return (
    <form noValidate onSubmit={form.onSubmit} className="grid gap-3">
      <RpeSlider isCompact value={form.values.rpe} onChange={(rpe) => form.set("rpe", rpe)} />
      <TextArea label="Notas" rows={2} {...form.field("notes")} />
      <div className="grid grid-cols-[minmax(0,1fr)_5rem] gap-2">
        <InstantField label="Fecha y hora" {...form.field("completed_at")} />
        <TextField label="Minutos" inputMode="numeric" {...form.field("duration_seconds")} />
      </div>
      <FormError message={form.errors.rpe ?? form.error} />
      <SubmitButton busy={form.isSubmitting}>Guardar</SubmitButton>
      <div className="grid grid-cols-2 gap-2">
        <button
          type="button"
          className="btn btn-ghost px-2"
          disabled={showingSets.isPending}
          onClick={() => showingSets.mutate()}
        >
          {sets > 0 ? "Corregir series" : "Agregar series"}
        </button>
        <button
          type="button"
          className="btn btn-ghost px-2 text-error"
          disabled={undoing.isPending}
          onClick={askToUndo}
        >
          Deshacer sesión
        </button>
      </div>
    </form>
  );
}
