import { Check, X } from "lucide-react";
import { useRef } from "react";
import type { PlanWeek } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { toast, toastError } from "@/shared/toast";
import { IconButton } from "@/shared/ui/IconButton";
import { renameWeek, useReload } from "./api";

const selectAll = (input: HTMLInputElement | null) => {
  input?.focus();
  input?.select();
};

export function WeekLabelForm({ week, onClose }: { week: PlanWeek; onClose: () => void }) {
  const reload = useReload();
  /** Forgotten once the admin has been told of someone else's label, so that theirs replaces it. */
  const opened = useRef<string | undefined>(week.label);
  const form = useEditorForm({
    initial: { label: week.label },
    validate(domain, { label }) {
      const message = domain.weekLabelError(label);
      return message ? { label: message } : {};
    },
    async submit({ label }) {
      await renameWeek(week.id, label, opened.current);
      await reload();
      onClose();
      toast({ title: "Semana actualizada" });
    },
    onError(error): void {
      toastError(form.values.label.trim() === "" ? "Etiqueta vacía" : "Error", error);
      if (error.status === 409) opened.current = undefined;
    },
  });
  const { error, ...input } = form.field("label");

  return (
    <form noValidate onSubmit={form.onSubmit} className="flex min-w-0 flex-1 gap-1">
      <input
        {...input}
        ref={selectAll}
        aria-label="Nombre de la semana"
        aria-invalid={Boolean(error)}
        className="input aria-invalid:input-error min-w-0 flex-1"
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      />
      <IconButton type="submit" icon={Check} label="Guardar nombre" disabled={form.isSubmitting} />
      <IconButton icon={X} label="Cancelar cambio de nombre" onClick={onClose} />
    </form>
  );
}
