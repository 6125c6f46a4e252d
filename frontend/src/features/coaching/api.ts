import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { AdherencePage, CoachView } from "@/shared/generated/types";

export function useCoachView() {
  return useQuery({
    queryKey: ["coach-view"],
    queryFn: ({ signal }) => api.get<CoachView>("/api/admin/coaching", { signal }),
  });
}

/** `first` is the unfiltered first page, which came with the rest of the view. */
export function useAdherence(first: AdherencePage, search: string, page: number) {
  return useQuery({
    queryKey: ["adherence", search, page],
    initialData: search === "" && page === 1 ? first : undefined,
    placeholderData: keepPreviousData,
    queryFn: ({ signal }) =>
      api.get<AdherencePage>("/api/admin/adherence", { query: { search, page }, signal }),
  });
}
