import { useEffect, useId, useRef } from "react";
import { calendarDate } from "@/shared/dates";
import type { PersonalRecord } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { toastError } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { FormError, SubmitButton, TextField } from "@/shared/ui/fields";
import { RecordValueFields } from "@/shared/ui/RecordValueFields";
import { useSaveRecord } from "./api";

type Props = {
  /** The record being edited; without one, the form creates. */
  record?: PersonalRecord;
  knownExercises: string[];
  onDone: () => void;
};

export function RecordEditor({ record, knownExercises, onDone }: Props) {
  const suggestionsId = useId();
  const firstField = useRef<HTMLInputElement>(null);
  const save = useSaveRecord(record?.id);
  const form = useForm({
    initial: {
      type: record?.type ?? "",
      value: String(record?.value ?? "").replace(".", ","),
      unit: String(record?.unit ?? "kg"),
      date: record?.date ?? calendarDate(),
    },
    validate: (domain, values) => domain.checkRecord(values, calendarDate()),
    async submit(values) {
      await save.mutateAsync(values);
      form.reset();
      onDone();
    },
    onError: (error) => toastError("No se pudo guardar", error),
  });

  useEffect(() => {
    if (record) firstField.current?.focus();
  }, [record]);

  return (
    <Card title={record ? "Editar PR" : "Nuevo PR"}>
      <form noValidate className="grid grid-cols-2 gap-4" onSubmit={form.onSubmit}>
        <TextField
          ref={firstField}
          label="Ejercicio"
          placeholder="Dominadas"
          autoComplete="off"
          list={suggestionsId}
          className="col-span-2"
          {...form.field("type")}
        />
        <datalist id={suggestionsId}>
          {knownExercises.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <RecordValueFields field={form.field} />
        <TextField label="Fecha" type="date" className="col-span-2" {...form.field("date")} />
        <div className="col-span-2 grid gap-2">
          <FormError message={form.error} />
          <SubmitButton busy={form.isSubmitting}>
            {record ? "Guardar cambios" : "Registrar PR"}
          </SubmitButton>
          {record && (
            <button type="button" className="btn" onClick={onDone}>
              Cancelar
            </button>
          )}
        </div>
      </form>
    </Card>
  );
}
