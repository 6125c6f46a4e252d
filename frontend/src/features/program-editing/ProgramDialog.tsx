import { useState } from "react";
import type { AdminProgram } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { toast } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { CheckboxField, FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { UploadField } from "@/shared/uploads/UploadField";
import { createProgram, updateProgram, useReload } from "./api";
import { LevelField } from "./LevelField";

export const formOf = (program?: AdminProgram) => ({
  name: program?.name ?? "",
  description: program?.description ?? "",
  level: program?.level ?? "beginner",
  active: program?.active ?? true,
  cover_url: program?.cover_url ?? "",
  weeks: String(program?.weeks_count ?? 4),
  sessions_per_week: String(program?.sessions_per_week ?? 3),
});

/** Edits `program`, or creates one when it is absent. */
export function ProgramDialog({
  program,
  onClose,
}: {
  program?: AdminProgram;
  onClose: () => void;
}) {
  const reload = useReload();
  const [isUploading, setUploading] = useState(false);
  const form = useEditorForm({
    initial: formOf(program),
    validate: (domain, values) => domain.checkProgram(values),
    async submit(values) {
      await (program ? updateProgram(program.id, values) : createProgram(values));
      await reload();
      onClose();
      toast({ title: `Programa ${program ? "actualizado" : "creado"} correctamente.` });
    },
  });
  const close = useGuardedClose(
    JSON.stringify(form.values) !== JSON.stringify(formOf(program)),
    onClose,
  );

  return (
    <Dialog title={program ? "Editar programa" : "Nuevo programa"} wide onClose={close}>
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <TextField label="Nombre" data-autofocus {...form.field("name")} />
        <TextArea label="Descripción" rows={4} {...form.field("description")} />
        <div className="grid gap-4 sm:grid-cols-3">
          <LevelField value={form.values.level} onChange={(level) => form.set("level", level)} />
          <TextField label="Semanas" inputMode="numeric" {...form.field("weeks")} />
          <TextField
            label="Sesiones por semana"
            inputMode="numeric"
            {...form.field("sessions_per_week")}
          />
        </div>
        <UploadField
          kind="cover"
          label="Portada (opcional)"
          value={form.values.cover_url}
          error={form.errors.cover_url}
          onChange={(url) => form.set("cover_url", url)}
          onBusyChange={setUploading}
        />
        <CheckboxField
          label="Activo"
          hint="Aparece en el catálogo y acepta inscripciones."
          checked={form.values.active}
          onChange={({ target }) => form.set("active", target.checked)}
        />
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={close}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting} disabled={isUploading}>
            Guardar
          </SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
