import type { LessonCategory } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { toast } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { saveCategory } from "./api";

type Props = { category?: LessonCategory; nextOrder: number; onClose: () => void };

export function CategoryDialog({ category, nextOrder, onClose }: Props) {
  const initial = {
    name: category?.name ?? "",
    description: category?.description ?? "",
    order: String(category?.order ?? nextOrder),
  };
  const form = useEditorForm({
    initial,
    validate: (domain, values) => domain.checkCategory(values),
    async submit(values) {
      await saveCategory(category?.id, values);
      toast({ title: category ? "Categoría actualizada." : "Categoría creada." });
      onClose();
    },
  });
  const close = useGuardedClose(JSON.stringify(form.values) !== JSON.stringify(initial), onClose);

  return (
    <Dialog
      title={category ? "Editar Categoría" : "Nueva Categoría"}
      onClose={close}
      keepOnOutsideClick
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
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={close}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>Guardar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
