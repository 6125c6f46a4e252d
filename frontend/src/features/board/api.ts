// The club's board, and the choice to appear on it.

import { useInfiniteQuery, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { Board, BoardTable } from "@/shared/generated/types";
import { toastError } from "@/shared/toast";

export function useBoard(first: Board) {
  return useInfiniteQuery({
    queryKey: ["board"],
    initialPageParam: 0,
    initialData: { pages: [first], pageParams: [0] },
    queryFn: ({ pageParam: from, signal }) =>
      api.get<Board>("/api/board", { query: { from }, signal }),
    getNextPageParam: (page) => page.next,
  });
}

export function useWholeTable(key: string, enabled: boolean) {
  return useQuery({
    queryKey: ["board", key],
    enabled,
    queryFn: ({ signal }) => api.get<BoardTable>(`/api/board/tables/${key}`, { signal }),
  });
}

export function useAppearance() {
  const client = useQueryClient();
  const path = "/api/board/appearance";
  return useMutation({
    // Quick taps reach the server in their order.
    scope: { id: "board-appearance" },
    mutationFn: (appears: boolean) => (appears ? api.put(path, {}) : api.delete(path)),
    onError: (error) => toastError("No se pudo cambiar", error),
    onSettled: () => client.invalidateQueries({ queryKey: ["board"] }),
  });
}
