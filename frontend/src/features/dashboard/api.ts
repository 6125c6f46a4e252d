// The dashboard's data: embedded in the page, then kept fresh.

import { useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { api } from "@/shared/api/client";
import type { Dashboard } from "@/shared/generated/types";

const QUICK_POLLS = 15;

export function useDashboard(initialData: Dashboard) {
  const settlingPolls = useRef(0);
  return useQuery({
    queryKey: ["dashboard"],
    initialData,
    async queryFn({ signal }) {
      const dashboard = await api.get<Dashboard>("/api/dashboard", { signal });
      settlingPolls.current = dashboard.settling ? settlingPolls.current + 1 : 0;
      return dashboard;
    },
    // Workers award the points a moment after a completion. If they are slow, ask less often.
    refetchInterval: ({ state }) =>
      state.data?.settling === true &&
      (settlingPolls.current < QUICK_POLLS && !state.error ? 200 : 3000),
  });
}
