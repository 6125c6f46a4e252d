import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorState, Spinner } from "./states";

type Props<T> = { query: UseQueryResult<T>; failure: string; children: (data: T) => ReactNode };

/** A query's spinner, error and data. A failed refresh keeps the data, and any form open in it. */
export function Loaded<T>({ query, failure, children }: Props<T>) {
  return (
    <>
      {query.isError && (
        <ErrorState title={failure} description={query.error.message} onRetry={query.refetch} />
      )}
      {query.isPending && <Spinner />}
      {query.data !== undefined && (
        <div aria-busy={query.isPlaceholderData}>{children(query.data)}</div>
      )}
    </>
  );
}
