// Reading a program's sessions.

import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { ProgramDetail } from "@/shared/generated/types";

/** The whole program comes in one answer, so picking another session costs no request. */
export function useProgramSessions(programId: number, enabled: boolean) {
  return useQuery({
    queryKey: ["program", programId],
    queryFn: ({ signal }) => api.get<ProgramDetail>(`/api/programs/${programId}`, { signal }),
    select: (program) => program.weeks.flatMap((week) => week.sessions),
    enabled,
  });
}
