// The classes, and the member's answer to each. Places change, so an open screen keeps asking.

import {
  type InfiniteData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type {
  BookingAnswer,
  ClassScreen,
  ComingClasses,
  MemberClass,
} from "@/shared/generated/types";
import { savePages } from "@/shared/offline/save-pages";

const REFRESH_MS = 30_000;
const PAGE_SIZE = 30;

/** `first` is the page's own data, which has everyone's classes. */
export function useComingClasses(mine: boolean, first: ComingClasses) {
  return useInfiniteQuery({
    queryKey: ["classes", "list", mine],
    queryFn: ({ pageParam: offset, signal }) =>
      api.get<ComingClasses>("/api/classes", { query: { mine, offset, limit: PAGE_SIZE }, signal }),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) =>
      last.has_more ? offset + last.classes.length : undefined,
    initialData: mine ? undefined : { pages: [first], pageParams: [0] },
    initialDataUpdatedAt: readAt(first),
    refetchInterval: REFRESH_MS,
  });
}

export function useNextClasses(first: ComingClasses) {
  return useQuery({
    queryKey: ["classes", "next"],
    queryFn: ({ signal }) => api.get<ComingClasses>("/api/next-classes", { signal }),
    initialData: first,
    initialDataUpdatedAt: readAt(first),
  });
}

export function useClass(first: ClassScreen) {
  return useQuery({
    queryKey: ["classes", "one", first.id],
    queryFn: ({ signal }) => api.get<ClassScreen>(`/api/classes/${first.id}`, { signal }),
    initialData: first,
    refetchInterval: REFRESH_MS,
  });
}

/** A saved copy of a page, or one reached by going back, may be old. */
const readAt = (first: ComingClasses) => Math.min(Date.now(), Date.parse(first.read_at));

/** Its argument is whether the member goes. */
export function useBooking(id: number) {
  const client = useQueryClient();

  function show(changed: MemberClass) {
    const within = (page: ComingClasses) => ({
      ...page,
      classes: page.classes.map((one) => (one.id === id ? changed : one)),
    });
    client.setQueriesData<InfiniteData<ComingClasses>>(
      { queryKey: ["classes", "list"] },
      (list) => list && { ...list, pages: list.pages.map(within) },
    );
    client.setQueryData<ComingClasses>(["classes", "next"], (page) => page && within(page));
    client.setQueryData<ClassScreen>(
      ["classes", "one", id],
      (one) => one && { ...one, ...changed },
    );
  }

  return useMutation({
    mutationFn: (goes: boolean) =>
      (goes ? api.put : api.delete)<BookingAnswer>(`/api/classes/${id}/booking`),
    onSuccess(answer) {
      show(answer.class);
      // So that the dashboard says the same at the park, with no signal.
      void savePages(undefined, true);
    },
    // Also after a failure: the class may have been cancelled, or only the answer lost.
    onSettled: () => void client.invalidateQueries({ queryKey: ["classes"] }),
  });
}
