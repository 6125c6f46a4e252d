// The two kinds of entry on the admin's screen, each with its actions.

import type { AskedQuestion, PublishedAnswer } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import type { Draft } from "./AnswerDialog";
import { useChanges } from "./api";
import { Entry } from "./Entry";

type DraftProps = { onDraft: (draft: Draft) => void };

export function Asked({ asked, onDraft }: { asked: AskedQuestion } & DraftProps) {
  const changes = useChanges();
  const draft: Draft = {
    title: "Revisar y publicar",
    text: asked,
    save: (text) => changes.publish({ ...text, question_id: asked.id }),
  };
  const dismiss = () =>
    changes.dismiss(asked.id).catch((error) => toastError("No se pudo descartar", error));

  return (
    <Entry question={asked.question} html={asked.answer_html} date={asked.asked_at}>
      <button type="button" className="btn btn-outline" onClick={() => onDraft(draft)}>
        Revisar y publicar
      </button>
      <button type="button" className="btn btn-ghost" onClick={dismiss}>
        Descartar
      </button>
    </Entry>
  );
}

export function Published({ answer, onDraft }: { answer: PublishedAnswer } & DraftProps) {
  const changes = useChanges();
  const draft: Draft = {
    title: "Editar respuesta",
    text: answer,
    isPublished: true,
    save: (text, overwrites) =>
      changes.edit(answer.id, { ...text, updated_at: overwrites ? undefined : answer.updated_at }),
  };

  async function unpublish() {
    const isSure = await confirm({
      title: "¿Eliminar esta respuesta?",
      description: "Sale de /preguntas y el asistente deja de usarla.",
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (!isSure) return;
    changes.unpublish(answer.id).then(
      () => toast({ title: "Respuesta eliminada" }),
      (error) => toastError("No se pudo eliminar", error),
    );
  }

  return (
    <Entry question={answer.question} html={answer.answer_html} date={answer.updated_at}>
      <button type="button" className="btn btn-outline" onClick={() => onDraft(draft)}>
        Editar
      </button>
      <a href={answer.path} className="btn btn-ghost">
        Ver
      </a>
      <button type="button" className="btn btn-ghost" onClick={unpublish}>
        Eliminar
      </button>
    </Entry>
  );
}
