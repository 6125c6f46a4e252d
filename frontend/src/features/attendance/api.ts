import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { AttendedClass, Paged } from "@/shared/generated/types";

/** With no `athleteId`, the member's own. */
export function useAttendedClasses(page: number, athleteId?: string) {
  const owner = athleteId ? `/api/admin/athletes/${athleteId}` : "/api/history";
  return useQuery({
    queryKey: ["attendances", athleteId, page],
    placeholderData: keepPreviousData,
    queryFn: ({ signal }) =>
      api.get<Paged<AttendedClass>>(`${owner}/attendances`, { query: { page }, signal }),
  });
}
