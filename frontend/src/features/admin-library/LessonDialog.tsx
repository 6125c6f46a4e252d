import { useState } from "react";
import { type EditorDomain, loadEditorDomain } from "@/shared/domain";
import type { Lesson, LessonCategory, PlacedLesson } from "@/shared/generated/types";
import { useDebounced } from "@/shared/hooks/useDebounced";
import { useEditorForm } from "@/shared/hooks/useForm";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { toast, toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { EditConflict } from "@/shared/ui/EditConflict";
import { FormError, SelectField, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { UploadField } from "@/shared/uploads/UploadField";
import { VideoUrlPlayer } from "@/shared/video/VideoPlayer";
import { knownLesson, saveLesson } from "./api";
import { LessonText } from "./LessonText";
import { itemsOf, ListField } from "./ListField";

type Props = {
  lesson?: Lesson;
  categoryId: number;
  categories: LessonCategory[];
  onClose: () => void;
};

export function LessonDialog({ lesson, categoryId, categories, onClose }: Props) {
  const initial = draftOf(lesson, categoryId);
  const form = useEditorForm({
    initial,
    validate: (domain, draft) => domain.checkLesson(formOf(domain, draft)),
    async submit(draft) {
      await saveLesson(lesson?.id, formOf(await loadEditorDomain(), draft));
      toast({ title: lesson ? "Lección actualizada." : "Lección creada." });
      onClose();
    },
    onError(error): void {
      // The wrong field may be scrolled out of sight.
      toastError("Error", error);
      const latest = knownLesson(lesson?.id);
      if (error.status === 409 && latest && latest.revision !== form.values.revision) {
        setTheirs(latest);
        form.set("revision", latest.revision);
      }
    },
  });
  const { values, errors } = form;
  /** What another admin saved meanwhile. Once it has been shown, saving replaces it. */
  const [theirs, setTheirs] = useState<Lesson>();
  const [uploading, setUploading] = useState(false);
  const close = useGuardedClose(
    uploading || JSON.stringify(values) !== JSON.stringify(initial),
    onClose,
  );
  const previewUrl = useDebounced(values.video_url, 800);

  return (
    <Dialog
      title={lesson ? "Editar Lección" : "Nueva Lección"}
      onClose={close}
      wide
      keepOnOutsideClick
      guarded
    >
      <form noValidate className="space-y-4" onSubmit={form.onSubmit}>
        <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
          <TextField label="Título" data-autofocus {...form.field("title")} />
          <SelectField label="Categoría" {...form.field("category_id")}>
            {!categories.some(({ id }) => String(id) === values.category_id) && (
              <option value={values.category_id}>Elegí una</option>
            )}
            {categories.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        </div>
        <UploadField
          kind="video"
          label="URL del video"
          value={values.video_url}
          error={errors.video_url}
          onChange={(url) => form.set("video_url", url)}
          onBusyChange={setUploading}
        />
        {previewUrl.trim() && !errors.video_url && (
          <div className="max-w-sm">
            <VideoUrlPlayer url={previewUrl} title="Vista previa" />
          </div>
        )}
        <ListField
          legend="Ideas Clave"
          addLabel="Agregar ideas"
          value={values.bullets}
          error={errors.bullets}
          onChange={(list) => form.set("bullets", list)}
        />
        <p className="-mt-2 text-muted text-sm">La lección muestra las tres primeras ideas.</p>
        <ListField
          legend="Errores Comunes"
          addLabel="Agregar errores"
          value={values.errors}
          error={errors.errors}
          onChange={(list) => form.set("errors", list)}
        />
        <TextArea label="Tarea / Ejecución Correcta" rows={8} {...form.field("task")} />
        <TextArea label="Tarea Aplicable Hoy" {...form.field("applicable_task")} />
        {theirs ? (
          <EditConflict subject="esta lección">
            <LessonText lesson={theirs} categories={categories} />
          </EditConflict>
        ) : (
          <FormError message={form.error} />
        )}
        <DialogActions>
          <button type="button" className="btn" onClick={close}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting} disabled={uploading}>
            {theirs ? "Guardar mi versión" : "Guardar"}
          </SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function draftOf(lesson: Lesson | undefined, categoryId: number) {
  return {
    revision: lesson?.revision,
    category_id: String(categoryId),
    title: lesson?.title ?? "",
    video_url: lesson?.video_url ?? "",
    bullets: { items: lesson?.bullets ?? [], typed: "" },
    errors: { items: lesson?.errors ?? [], typed: "" },
    task: lesson?.task ?? "",
    applicable_task: lesson?.applicable_task ?? "",
  };
}

function formOf(domain: EditorDomain, draft: ReturnType<typeof draftOf>): PlacedLesson {
  return {
    ...draft,
    category_id: Number(draft.category_id),
    bullets: itemsOf(domain, draft.bullets),
    errors: itemsOf(domain, draft.errors),
  };
}
