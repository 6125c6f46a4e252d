// Deletes a lesson or a category, after saying what goes with it.

import type { Lesson, LessonCategory } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { deleteCategory, deleteLesson, lessonsIn, linkedSteps } from "./api";

export async function removeCategory({ id, name }: LessonCategory) {
  try {
    const lessons = await lessonsIn(id);
    const along =
      lessons.length > 0 ? `, junto con ${countOf(lessons.length, "lección", "lecciones")}` : "";
    if (!(await ask("¿Eliminar esta categoría?", `Se elimina «${name}»${along}.`, lessons))) return;
    await deleteCategory(id);
    toast({ title: "Categoría eliminada." });
  } catch (error) {
    toastError("Error", error);
  }
}

export async function removeLesson(lesson: Lesson) {
  try {
    if (!(await ask("¿Eliminar esta lección?", `Se elimina «${lesson.title}».`, [lesson]))) return;
    await deleteLesson(lesson.id);
    toast({ title: "Lección eliminada." });
  } catch (error) {
    toastError("Error", error);
  }
}

async function ask(title: string, loss: string, lessons: Lesson[]) {
  const linked = await linkedSteps(lessons.map(({ id }) => id));
  const count = linked.flatMap(({ steps }) => steps).length;
  const where = linked.map(
    ({ ladder, steps }) => `${ladder} (${count > 3 ? steps.length : steps.join(", ")})`,
  );
  const unlinked =
    count === 0
      ? ""
      : ` ${countOf(count, "escalón queda", "escalones quedan")} sin lección: ${where.join(", ")}. Podés elegir otra en Escaleras de habilidades.`;
  const description = `${loss}${unlinked} No se puede deshacer.`;
  return confirm({ title, description, confirmLabel: "Eliminar", destructive: true });
}
