import { useInfiniteQuery, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import type {
  AnnouncementForm,
  AudienceForm,
  AudienceSize,
  SentAnnouncement,
  SentAnnouncements,
} from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";

const PATH = "/api/admin/announcements";
const SENDING_POLL_MS = 1500;
const queryKey = ["announcements"];

export function useSentAnnouncements(firstPage: SentAnnouncements) {
  return useInfiniteQuery({
    queryKey,
    initialPageParam: null as number | null,
    initialData: { pages: [firstPage], pageParams: [null] },
    queryFn: ({ pageParam: before, signal }) =>
      api.get<SentAnnouncements>(PATH, { query: { before }, signal }),
    getNextPageParam: (page) => page.next,
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.announcements.some((one) => one.is_sending) ? SENDING_POLL_MS : false,
  });
}

export function useAudienceSize(to: AudienceForm) {
  return useQuery({
    queryKey: ["audience-size", to],
    queryFn: ({ signal }) =>
      api.get<AudienceSize>("/api/admin/audience-size", { query: to, signal }),
  });
}

export function useAnnouncing() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (form: AnnouncementForm) => create<SentAnnouncement>(PATH, form),
    onSuccess: () => void client.invalidateQueries({ queryKey }),
  });
}

export function useWithdrawal() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id: number) => api.put(`${PATH}/${id}/withdrawal`),
    onSuccess() {
      toast({ title: "Anuncio retirado" });
      return client.invalidateQueries({ queryKey });
    },
    onError: (error) => toastError("No se pudo retirar el anuncio", error),
  });
}
