import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { EventReport } from "@/shared/generated/types";

export function useEventReport() {
  return useQuery({
    queryKey: ["admin", "events"],
    queryFn: ({ signal }) => api.get<EventReport>("/api/admin/events", { signal }),
  });
}
