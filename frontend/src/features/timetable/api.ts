// The classes and the weekly timetable, as staff read and change them.

import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import { queryClient } from "@/shared/api/query-client";
import type {
  ClassChoices,
  ClassEdit,
  ClassForm,
  ClassOutcome,
  Timetable,
  WeeklyCancellationForm,
  WeeklyClassEdit,
  WeeklyClassForm,
  WeeklyOutcome,
} from "@/shared/generated/types";

const KEY = ["admin", "timetable"];
const CLASSES = "/api/admin/classes";
const WEEKLY = "/api/admin/weekly-classes";

export function useTimetable(list: "classes" | "next-classes", first: Timetable) {
  return useQuery({
    queryKey: [...KEY, list],
    queryFn: ({ signal }) => api.get<Timetable>(`/api/admin/${list}`, { signal }),
    initialData: first,
    // A phone keeps the page open for days, and "Hoy" must be today.
    refetchOnWindowFocus: "always",
  });
}

export const useChoices = () =>
  useQuery({
    queryKey: ["admin", "class-choices"],
    queryFn: ({ signal }) => api.get<ClassChoices>("/api/admin/class-choices", { signal }),
  });

/** After a refusal too, which may mean that another coach got there first. */
const refreshing = <Answer>(request: Promise<Answer>) =>
  request.finally(() => queryClient.invalidateQueries({ queryKey: KEY }));

export const createClass = (form: ClassForm) => refreshing(create<ClassOutcome>(CLASSES, form));
export const changeClass = (id: number, edit: ClassEdit) =>
  refreshing(api.put<ClassOutcome>(`${CLASSES}/${id}`, edit));
export const deleteClass = (id: number) => refreshing(api.delete(`${CLASSES}/${id}`));
export const cancelClass = (id: number, reason: string) =>
  refreshing(api.post<ClassOutcome>(`${CLASSES}/${id}/cancellation`, { reason }));
export const restoreClass = (id: number) =>
  refreshing(api.delete<ClassOutcome>(`${CLASSES}/${id}/cancellation`));

export const createWeekly = (form: WeeklyClassForm) => refreshing(create(WEEKLY, form));
export const changeWeekly = (id: number, edit: WeeklyClassEdit) =>
  refreshing(api.put<WeeklyOutcome>(`${WEEKLY}/${id}`, edit));
export const cancelWeekly = (id: number, form: WeeklyCancellationForm) =>
  refreshing(api.post<WeeklyOutcome>(`${WEEKLY}/${id}/cancellation`, form));
export const restoreWeekly = (id: number) =>
  refreshing(api.delete<WeeklyOutcome>(`${WEEKLY}/${id}/cancellation`));
