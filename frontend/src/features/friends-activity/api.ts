import type { InfiniteData } from "@tanstack/react-query";
import { useInfiniteQuery, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { ApiError, api } from "@/shared/api/client";
import type { ActivitySharing, FriendsActivity, MemberSummary } from "@/shared/generated/types";
import { toastError } from "@/shared/toast";

const PATH = "/api/friends-activity";
const SHARING = "/api/me/activity-sharing";
const keyOf = (own: boolean) => ["friends-activity", own];

export function useActivity(own: boolean, firstPage?: FriendsActivity) {
  return useInfiniteQuery({
    queryKey: keyOf(own),
    initialPageParam: "",
    initialData: firstPage && { pages: [firstPage], pageParams: [""] },
    queryFn: ({ pageParam: before, signal }) =>
      api.get<FriendsActivity>(PATH, { query: { own, before }, signal }),
    getNextPageParam: (page) => page.next,
  });
}

/** Gives or takes back the viewer's applause. */
export function useApplause(key: string, viewer: MemberSummary) {
  const client = useQueryClient();
  const queryKey = keyOf(false);
  const path = `${PATH}/${key}/applause`;
  return useMutation({
    mutationFn: (applauds: boolean) => (applauds ? api.put(path) : api.delete(path)),
    onSuccess(_done, applauds) {
      const applauded_by = applauds ? [viewer] : [];
      const marked = (page: FriendsActivity) => ({
        ...page,
        feats: page.feats.map((feat) => (feat.key === key ? { ...feat, applauded_by } : feat)),
      });
      client.setQueryData<InfiniteData<FriendsActivity>>(
        queryKey,
        (data) => data && { ...data, pages: data.pages.map(marked) },
      );
    },
    onError(error, applauds) {
      toastError(applauds ? "No se pudo aplaudir" : "No se pudo quitar el aplauso", error);
      const isGone = error instanceof ApiError && error.status === 404;
      if (isGone) void client.invalidateQueries({ queryKey });
    },
  });
}

export function useSharing(initialData?: ActivitySharing) {
  const client = useQueryClient();
  const queryKey = ["activity-sharing"];
  return {
    sharing: useQuery({ queryKey, initialData, queryFn: () => api.get<ActivitySharing>(SHARING) }),
    change: useMutation({
      // In order, so that the last tap is what stays.
      scope: { id: SHARING },
      mutationFn: (is_shared: boolean) => api.put<ActivitySharing>(SHARING, { is_shared }),
      onSuccess: (sharing) => client.setQueryData(queryKey, sharing),
      onError: (error) => toastError("No se pudo guardar el cambio", error),
    }),
  };
}
