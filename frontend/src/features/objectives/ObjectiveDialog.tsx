import { OBJECTIVE_STATUSES } from "@/shared/generated/constants";
import type { Objective } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SelectField, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { useSaveObjective } from "./api";

export function ObjectiveDialog({
  objective,
  onClose,
}: {
  objective?: Objective;
  onClose: () => void;
}) {
  const save = useSaveObjective(objective?.id);
  const form = useForm({
    initial: {
      title: objective?.title ?? "",
      description: objective?.description ?? "",
      status: String(objective?.status ?? "in_progress"),
      due_date: objective?.due_date ?? "",
    },
    validate: (domain, values) => domain.checkObjective(values),
    submit: (values) => save.mutateAsync(values).then(onClose),
    onError: (error) => toastError("No se pudo guardar", error),
  });

  return (
    <Dialog
      title={objective ? "Editar objetivo" : "Nuevo objetivo"}
      description="Lo ve quien pueda ver tu perfil."
      keepOnOutsideClick
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        <TextField
          label="Título"
          placeholder="Mi primer muscle-up"
          data-autofocus
          {...form.field("title")}
        />
        <TextArea label="Descripción (opcional)" {...form.field("description")} />
        <SelectField label="Estado" {...form.field("status")}>
          {Object.entries(OBJECTIVE_STATUSES).map(([status, label]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </SelectField>
        <TextField label="Fecha límite (opcional)" type="date" {...form.field("due_date")} />
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={onClose}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>Guardar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
