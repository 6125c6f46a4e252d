import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { FullHistory, HistoryPage } from "@/shared/generated/types";

export function useHistory(initialData: FullHistory) {
  return useQuery({
    queryKey: ["history", "all"],
    queryFn: () => api.get<FullHistory>("/api/history"),
    initialData,
  });
}

export function useHistoryPages<Item>(list: "logbook" | "ledger", first: HistoryPage<Item>) {
  return useInfiniteQuery({
    queryKey: ["history", list],
    queryFn: ({ pageParam: offset }) =>
      api.get<HistoryPage<Item>>(`/api/history/${list}`, { query: { offset } }),
    initialPageParam: 0,
    getNextPageParam: (page, _all, offset) =>
      page.has_more ? offset + page.items.length : undefined,
    initialData: { pages: [first], pageParams: [0] },
  });
}
