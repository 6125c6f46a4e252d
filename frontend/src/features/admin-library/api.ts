// The library as the admin reads and changes it.

import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { queryClient } from "@/shared/api/query-client";
import type { CategoryForm, Library, PlacedLesson } from "@/shared/generated/types";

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

export function saveCategory(id: number | undefined, form: CategoryForm) {
  return change(
    id === undefined ? api.post(CATEGORIES, form) : api.put(`${CATEGORIES}/${id}`, form),
  );
}

export function saveLesson(id: number | undefined, form: PlacedLesson) {
  return change(id === undefined ? api.post(LESSONS, form) : api.put(`${LESSONS}/${id}`, form));
}

/** As the library was last read, which it is again after each save. */
export function knownLesson(id: number | undefined) {
  const categories = queryClient.getQueryData<Library>(queryKey)?.categories ?? [];
  return categories.flatMap(({ lessons }) => lessons).find((lesson) => lesson.id === id);
}

export const deleteCategory = (id: number) => change(api.delete(`${CATEGORIES}/${id}`));
export const deleteLesson = (id: number) => change(api.delete(`${LESSONS}/${id}`));
