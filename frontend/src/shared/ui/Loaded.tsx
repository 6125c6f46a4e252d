import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorState, Spinner } from "./states";

type Props<T> = { query: UseQueryResult<T>; failure: string; children: (data: T) => ReactNode };

/** A query's spinner, its error, or its data. */
export function Loaded<T>({ query, failure, children }: Props<T>) {
  if (query.isError)
    return <ErrorState title={failure} description={query.error.message} onRetry={query.refetch} />;
  if (query.data === undefined) return <Spinner />;
  return <div aria-busy={query.isPlaceholderData}>{children(query.data)}</div>;
}
