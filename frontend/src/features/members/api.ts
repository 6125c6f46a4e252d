// The club's members and their reviews, as admins manage them.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { queryClient } from "@/shared/api/query-client";
import type {
  ManagedMember,
  ManagedReview,
  Paged,
  ResetLink,
  Role,
} from "@/shared/generated/types";

export type Search = { q: string; page: number };

function useSearch<Item>(list: "members" | "reviews", search: Search, first?: Paged<Item>) {
  return useQuery({
    queryKey: ["admin", list, search],
    queryFn: ({ signal }) => api.get<Paged<Item>>(`/api/admin/${list}`, { query: search, signal }),
    placeholderData: keepPreviousData,
    initialData: search.q === "" && search.page === 1 ? first : undefined,
  });
}

export const useMembers = (search: Search, first: Paged<ManagedMember>) =>
  useSearch("members", search, first);
export const useReviews = (search: Search) => useSearch<ManagedReview>("reviews", search);

export const refreshMembers = () =>
  queryClient.invalidateQueries({ queryKey: ["admin", "members"] });
export const changeRole = (id: string, role: Role) =>
  api.put(`/api/admin/members/${id}/role`, { role });
export const createResetLink = (id: string) =>
  api.post<ResetLink>(`/api/admin/members/${id}/reset-links`);

export async function setReviewHidden(id: number, hidden: boolean) {
  await api.put(`/api/admin/reviews/${id}/visibility`, { hidden });
  await queryClient.invalidateQueries({ queryKey: ["admin", "reviews"] });
}
