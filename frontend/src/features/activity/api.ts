// The club's activity, filtered and paged on the server.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { download } from "@/shared/api/download";
import type {
  CompletionActivity,
  EnrollmentActivity,
  Paged,
  SurveyReport,
} from "@/shared/generated/types";

export const NO_FILTER = { program_id: "", member: "", from: "", to: "" };
export type Filter = typeof NO_FILTER;

type Lists = {
  enrollments: Paged<EnrollmentActivity>;
  completions: Paged<CompletionActivity>;
  "leave-surveys": SurveyReport;
};
export type List = keyof Lists;

export type ListProps = { filter: Filter; page: number; onPage: (page: number) => void };

export const isFiltered = (filter: Filter) => Object.values(filter).some(Boolean);

export function useActivity<Name extends List>(
  list: Name,
  { filter, page }: ListProps,
  first?: Lists[Name],
) {
  return useQuery({
    queryKey: ["activity", list, filter, page],
    queryFn: ({ signal }) =>
      api.get<Lists[Name]>(`/api/admin/${list}`, { query: { ...filter, page }, signal }),
    initialData: page === 1 && !isFiltered(filter) ? first : undefined,
    placeholderData: keepPreviousData,
  });
}

export const downloadCsv = (list: List, filter: Filter) =>
  download(`/api/admin/${list}.csv?${new URLSearchParams(filter)}`);
