import { useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import type { EditedAnswer, NewAnswer } from "@/shared/generated/types";

const KEY = "admin-questions";

/** A list that came with the page, and grows by older pages. */
export function usePages<Page extends { next: number | null }>(
  list: "questions" | "answers",
  first: Page,
) {
  return useInfiniteQuery({
    queryKey: [KEY, list],
    queryFn: ({ pageParam }) =>
      api.get<Page>(`/api/admin/${list}`, { query: { before: pageParam } }),
    initialPageParam: null as number | null,
    getNextPageParam: (page) => page.next,
    initialData: { pages: [first], pageParams: [null] },
  });
}

/** Each change resolves once both lists show it. */
export function useChanges() {
  const client = useQueryClient();
  const shown = (change: Promise<unknown>) =>
    change.finally(() => client.invalidateQueries({ queryKey: [KEY] }));
  return {
    dismiss: (id: number) => shown(api.delete(`/api/admin/questions/${id}`)),
    publish: (answer: NewAnswer) => shown(create("/api/admin/answers", answer)),
    edit: (id: number, form: EditedAnswer) => shown(api.put(`/api/admin/answers/${id}`, form)),
    unpublish: (id: number) => shown(api.delete(`/api/admin/answers/${id}`)),
  };
}
