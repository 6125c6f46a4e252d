import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { ClassPack, RollPeople } from "@/shared/generated/types";
import { rollPath } from "@/shared/offline/classes/send";
import { confirmLogin, withTimeout } from "@/shared/offline/deliver";

const PACK_FRESH_MS = 3 * 60_000;

/** The page's own pack, and with signal a newer one: late bookings, and the walk-ins' details. */
export function usePack(first: ClassPack) {
  return useQuery({
    queryKey: ["class-pack", first.class.id],
    async queryFn() {
      await confirmLogin(first.member_id);
      return withTimeout((signal) => api.get<ClassPack>(rollPath(first.class.id), { signal }));
    },
    initialData: first,
    initialDataUpdatedAt: Date.parse(first.read_at),
    staleTime: PACK_FRESH_MS,
    refetchInterval: PACK_FRESH_MS,
    retry: false,
  });
}

/** For a club with more members than a pack holds. */
export function useWalkIns(classId: number, q: string, enabled: boolean) {
  return useQuery({
    queryKey: ["walk-ins", classId, q],
    queryFn: () =>
      withTimeout((signal) =>
        api.get<RollPeople>(`/api/admin/classes/${classId}/walk-ins`, { query: { q }, signal }),
      ),
    enabled,
    placeholderData: keepPreviousData,
  });
}
