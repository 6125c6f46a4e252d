import { Plus } from "lucide-react";
import { useState } from "react";
import type { EditableLadder, LadderForm, StepForm, StepLesson } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { toast, toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { createLadder, updateLadder } from "./api";
import { StepFields } from "./StepFields";

const NEW_STEP: StepForm = {
  name: "",
  sets: 3,
  target: 8,
  measure: "reps",
  allows_assistance: false,
  exercises: [],
  lesson_id: null,
};

type Props = { ladder?: EditableLadder; lessons: StepLesson[]; onClose: () => void };

export function LadderDialog({ ladder, lessons, onClose }: Props) {
  const [initial] = useState<LadderForm>(
    ladder ?? { name: "", description: "", steps: [NEW_STEP] },
  );
  const form = useEditorForm({
    initial,
    validate: (domain, values) => domain.checkLadder(values),
    async submit(values) {
      await (ladder
        ? updateLadder(ladder.id, { ...values, revision: ladder.revision })
        : createLadder(values));
      toast({ title: "Escalera guardada" });
      onClose();
    },
    // The field at fault may be far above the button.
    onError: (error) => toastError("No se pudo guardar", error),
  });
  const { steps } = form.values;

  /** Messages belong to positions, so they go when the positions change. */
  const rearrange = (next: StepForm[]) => form.reset({ ...form.values, steps: next });

  const close = useGuardedClose(form.values !== initial, onClose);

  return (
    <Dialog
      title={ladder ? "Editar escalera" : "Nueva escalera"}
      description="Un escalón se supera cumpliendo sus series en una misma sesión. Ordenalos del más fácil al más difícil."
      wide
      keepOnOutsideClick
      guarded
      onClose={close}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid grid-cols-1 gap-4">
        <TextField label="Nombre" {...form.field("name")} />
        <TextArea label="Descripción" rows={2} {...form.field("description")} />
        {steps.map((step, index) => (
          <StepFields
            key={index}
            step={step}
            index={index}
            isLast={index === steps.length - 1}
            lessons={lessons}
            errors={form.errors}
            onChange={(changes) => form.set("steps", steps.with(index, { ...step, ...changes }))}
            onMove={(to) => rearrange(steps.toSpliced(index, 1).toSpliced(to, 0, step))}
            onRemove={() => rearrange(steps.toSpliced(index, 1))}
          />
        ))}
        <button
          type="button"
          className="btn btn-outline"
          onClick={() => form.set("steps", [...steps, NEW_STEP])}
        >
          <Plus size={18} /> Añadir escalón
        </button>
        <FormError message={form.errors.steps ?? form.error} />
        <DialogActions>
          <SubmitButton busy={form.isSubmitting}>Guardar escalera</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
