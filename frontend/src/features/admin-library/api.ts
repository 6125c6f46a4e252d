// The library as the admin reads and changes it.

import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import { queryClient } from "@/shared/api/query-client";
import type { CategoryEdit, LadderEditor, Library, PlacedLesson } from "@/shared/generated/types";

const queryKey = ["library"];
const CATEGORIES = "/api/admin/lesson-categories";
const LESSONS = "/api/admin/lessons";

export function useLibrary(initialData: Library) {
  return useQuery({ queryKey, queryFn: () => api.get<Library>("/api/library"), initialData });
}

async function change(request: Promise<unknown>) {
  try {
    await request;
  } finally {
    // Also after a refusal, which may mean that another admin changed the library.
    await queryClient.invalidateQueries({ queryKey });
  }
}

export function saveCategory(id: number | undefined, edit: CategoryEdit) {
  const { name, description, order } = edit;
  return change(
    id === undefined
      ? create(CATEGORIES, { name, description, order })
      : api.put(`${CATEGORIES}/${id}`, edit),
  );
}

export function saveLesson(id: number | undefined, form: PlacedLesson) {
  return change(id === undefined ? create(LESSONS, form) : api.put(`${LESSONS}/${id}`, form));
}

/** As the library was last read, which it is again after each save. */
const knownCategories = () => queryClient.getQueryData<Library>(queryKey)?.categories ?? [];

export const knownCategory = (id: number | undefined) =>
  knownCategories().find((category) => category.id === id);

export function knownLesson(id: number | undefined) {
  return knownCategories()
    .flatMap(({ lessons }) => lessons)
    .find((lesson) => lesson.id === id);
}

/** The ladders with steps that point to these lessons now, and the names of those steps. */
export async function linkedSteps(lessonIds: number[]) {
  const { ladders } = await api.get<LadderEditor>("/api/admin/ladders");
  const linked = ladders.map(({ name, steps }) => ({
    ladder: name,
    steps: steps
      .filter(({ lesson_id }) => lesson_id !== null && lessonIds.includes(lesson_id))
      .map((step) => step.name),
  }));
  return linked.filter(({ steps }) => steps.length > 0);
}

/** Read afresh, since another admin may have filed more lessons in it. */
export async function lessonsIn(categoryId: number) {
  await queryClient.refetchQueries({ queryKey }, { throwOnError: true });
  return knownCategory(categoryId)?.lessons ?? [];
}

export const deleteCategory = (id: number) => change(api.delete(`${CATEGORIES}/${id}`));
export const deleteLesson = (id: number) => change(api.delete(`${LESSONS}/${id}`));
