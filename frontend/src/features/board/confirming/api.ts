// Confirming what a coach saw of one athlete, and withdrawing it.

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import type { Confirmations, SeenRecord, SeenStep } from "@/shared/generated/types";

export type Kind = "records" | "steps";

export function useConfirmations(athleteId: string) {
  return useQuery({
    queryKey: ["athlete", athleteId, "confirmations"],
    queryFn: ({ signal }) =>
      api.get<Confirmations>(`/api/admin/athletes/${athleteId}/confirmations`, { signal }),
  });
}

export function useConfirming(athleteId: string) {
  const client = useQueryClient();
  // After a refusal too: the ladder may have changed. Their records and their place follow.
  const refreshing = (change: Promise<unknown>) =>
    change.finally(() => client.invalidateQueries({ queryKey: ["athlete", athleteId] }));
  const path = `/api/admin/athletes/${athleteId}`;
  return {
    record: (seen: SeenRecord) => refreshing(create(`${path}/confirmed-records`, seen)),
    step: (seen: SeenStep) => refreshing(create(`${path}/confirmed-steps`, seen)),
    withdraw: (kind: Kind, id: number) =>
      refreshing(api.delete(`/api/admin/confirmed-${kind}/${id}`)),
  };
}
