// A member's side of announcements. Apart from the staff's, so that the dashboard carries little.

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { UnreadAnnouncements } from "@/shared/generated/types";
import { refreshUnreadCount } from "@/shared/page/unread-count";

const queryKey = ["unread-announcements"];

export function useUnreadAnnouncements(initialData: UnreadAnnouncements) {
  return useQuery({
    queryKey,
    queryFn: ({ signal }) => api.get<UnreadAnnouncements>("/api/unread-announcements", { signal }),
    initialData,
    // Coming back from reading one must take its notice away.
    staleTime: 0,
  });
}

export function useReading() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id: number) => api.put(`/api/announcements/${id}/reading`),
    // After a failure too: it may have been withdrawn.
    onSettled() {
      void refreshUnreadCount();
      return client.invalidateQueries({ queryKey });
    },
  });
}
