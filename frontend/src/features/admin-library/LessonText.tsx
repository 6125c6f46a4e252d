import type { Lesson, LessonCategory } from "@/shared/generated/types";

type Props = { lesson: Lesson; categories: LessonCategory[] };

/** Every field of a lesson as plain text, under the form's labels. */
export function LessonText({ lesson, categories }: Props) {
  const fields = {
    Título: lesson.title,
    Categoría: categories.find(({ id }) => id === lesson.category_id)?.name,
    "URL del video": lesson.video_url,
    "Ideas Clave": lesson.bullets.join("\n"),
    "Errores Comunes": lesson.errors.join("\n"),
    "Tarea / Ejecución Correcta": lesson.task,
    "Tarea Aplicable Hoy": lesson.applicable_task,
  };
  return (
    <dl className="grid gap-2">
      {Object.entries(fields).map(([label, text]) => (
        <div key={label}>
          <dt className="font-medium">{label}</dt>
          <dd className="wrap-anywhere whitespace-pre-line">{text || "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
