// The page's cache of server state.

import {
  type InvalidateOptions,
  type InvalidateQueryFilters,
  QueryClient,
} from "@tanstack/react-query";
import { ApiError } from "./client";

class PageCache extends QueryClient {
  /** A first load would be left to end, and its answer may be from before the change. */
  override invalidateQueries(filters?: InvalidateQueryFilters, options?: InvalidateOptions) {
    void this.cancelQueries({ ...filters, type: "active" });
    return super.invalidateQueries(filters, options);
  }
}

export const queryClient: QueryClient = new PageCache({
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
