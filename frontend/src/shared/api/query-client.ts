// The page's cache of server state.

import { QueryClient } from "@tanstack/react-query";
import { ApiError } from "./client";

export const queryClient = new QueryClient({
  defaultOptions: {
    // "always": without signal a request fails and says so, instead of waiting in silence.
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      // The data that came with the page is not fetched again at once.
      staleTime: 30_000,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTemporary,
    },
    mutations: { networkMode: "always" },
  },
});
