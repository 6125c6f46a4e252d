import type { AnswerForm } from "@/shared/generated/types";
import { useEditorDomain } from "@/shared/hooks/useDomain";
import { useEditorForm } from "@/shared/hooks/useForm";
import { toast } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea } from "@/shared/ui/fields";

export type Draft = {
  title: string;
  text: AnswerForm;
  save: (text: AnswerForm) => Promise<unknown>;
};

export function AnswerDialog({ title, text, save, onClose }: Draft & { onClose: () => void }) {
  const domain = useEditorDomain();
  const form = useEditorForm<AnswerForm>({
    initial: { question: text.question, answer: text.answer },
    validate: (rules, values) => rules.checkAnswer(values),
    async submit(values) {
      await save(values);
      toast({ title: "Respuesta publicada" });
      onClose();
    },
  });
  const warning = (typed: string) =>
    domain && domain.redact(typed) !== typed
      ? "Parece tener un dato personal, que se ocultará al publicar."
      : undefined;

  return (
    <Dialog
      wide
      keepOnOutsideClick
      title={title}
      description="La verá cualquiera en /preguntas, y el asistente la usará para responder. Quitá todo lo que permita reconocer a alguien."
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <TextArea
          label="Pregunta"
          rows={2}
          data-autofocus
          hint={warning(form.values.question)}
          {...form.field("question")}
        />
        <TextArea
          label="Respuesta"
          rows={10}
          hint={warning(form.values.answer) ?? "Admite Markdown: **negrita**, listas y enlaces."}
          {...form.field("answer")}
        />
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={onClose}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>Publicar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
