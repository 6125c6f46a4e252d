import { useState } from "react";
import type { LessonCategory } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { toast, toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { EditConflict } from "@/shared/ui/EditConflict";
import { FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { knownCategory, saveCategory } from "./api";

type Props = { category?: LessonCategory; nextOrder: number; onClose: () => void };

export function CategoryDialog({ category, nextOrder, onClose }: Props) {
  const initial = {
    name: category?.name ?? "",
    description: category?.description ?? "",
    order: String(category?.order ?? nextOrder),
  };
  /** What another admin saved meanwhile. Once it has been shown, saving replaces it. */
  const [theirs, setTheirs] = useState<LessonCategory>();
  const form = useEditorForm({
    initial,
    validate: (domain, values) => domain.checkCategory(values),
    async submit(values) {
      await saveCategory(category?.id, {
        ...values,
        opened: initial,
        overwrite: theirs !== undefined,
      });
      toast({ title: category ? "Categoría actualizada." : "Categoría creada." });
      onClose();
    },
    onError(error) {
      toastError("Error", error);
      if (error.status === 409) setTheirs(knownCategory(category?.id));
    },
  });
  const close = useGuardedClose(JSON.stringify(form.values) !== JSON.stringify(initial), onClose);

  return (
    <Dialog
      title={category ? "Editar Categoría" : "Nueva Categoría"}
      onClose={close}
      keepOnOutsideClick
      guarded
    >
      <form noValidate className="space-y-4" onSubmit={form.onSubmit}>
        <TextField label="Nombre" data-autofocus {...form.field("name")} />
        <TextArea label="Descripción" {...form.field("description")} />
        <TextField
          label="Orden"
          inputMode="numeric"
          hint="Los números más bajos van primero."
          {...form.field("order")}
        />
        {theirs ? (
          <EditConflict subject="esta categoría">
            <p className="font-medium">
              {theirs.order}. {theirs.name}
            </p>
            <p>{theirs.description}</p>
          </EditConflict>
        ) : (
          <FormError message={form.error} />
        )}
        <DialogActions>
          <button type="button" className="btn" onClick={close}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>
            {theirs ? "Guardar mi versión" : "Guardar"}
          </SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
