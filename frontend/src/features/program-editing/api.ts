// The admin's calls for programs, weeks, sessions and sheets.

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type {
  AdminProgram,
  AdminPrograms,
  EditableSession,
  Level,
  PlanWeek,
  ProgramForm,
  ProgramPlan,
  ProgramRemoval,
  ProgramSheet,
  SessionEdit,
} from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";

const PROGRAMS = "/api/admin/programs";
const KEY = "admin-programs";
const program = (id: number) => `${PROGRAMS}/${id}`;
const week = (id: number) => `/api/admin/weeks/${id}`;
const session = (id: number) => `/api/admin/sessions/${id}`;

export const editorPath = (id: number) => `/admin/programs/${id}/sessions`;
export const sheetPath = (id: number, format: "xlsx" | "csv") =>
  `${program(id)}/sheet?format=${format}`;

export const createProgram = (form: ProgramForm) => api.post<AdminProgram>(PROGRAMS, form);
export const updateProgram = (id: number, form: ProgramForm) =>
  api.put<AdminProgram>(program(id), form);
export const setActive = (id: number, active: boolean) =>
  api.put(`${program(id)}/activation`, { active });
export const duplicateProgram = (id: number) => api.post(`${program(id)}/duplicates`);
export const removeProgram = (id: number) => api.delete<ProgramRemoval>(program(id));

export const addWeek = (programId: number) => api.post<PlanWeek>(`${program(programId)}/weeks`);
export const renameWeek = (id: number, label: string) => api.patch(week(id), { label });
export const duplicateWeek = (id: number) => api.post(`${week(id)}/duplicates`);
export const removeWeek = (id: number) => api.delete(week(id));
export const orderWeeks = (programId: number, ids: number[]) =>
  api.put(`${program(programId)}/ordering`, { ids });

export const addSession = (weekId: number) => api.post<EditableSession>(`${week(weekId)}/sessions`);
export const fetchSession = (id: number) => api.get<EditableSession>(session(id));
export const saveSession = (id: number, edit: SessionEdit) =>
  api.put<EditableSession>(session(id), edit);
export const duplicateSession = (id: number) => api.post(`${session(id)}/duplicates`);
export const removeSession = (id: number) => api.delete(session(id));
export const orderSessions = (weekId: number, ids: number[]) =>
  api.put(`${week(weekId)}/ordering`, { ids });

export type ImportChoices = { name: string; level: Level; active: boolean };

export const previewSheet = (sheet: Blob) =>
  api.post<ProgramSheet>("/api/admin/program-previews", sheet);
export const importSheet = (sheet: Blob, query: ImportChoices) =>
  api.post<AdminProgram>("/api/admin/program-imports", sheet, { query });

export const planKey = (id: number) => [KEY, id];

export const usePrograms = (initialData: AdminPrograms) =>
  useQuery({ queryKey: [KEY], queryFn: () => api.get<AdminPrograms>(PROGRAMS), initialData });

/** While a session is open, nothing reloads behind the admin's back and closes it. */
export const usePlan = (initialData: ProgramPlan, isEditing: boolean) =>
  useQuery({
    queryKey: planKey(initialData.program.id),
    queryFn: () => api.get<ProgramPlan>(program(initialData.program.id)),
    initialData,
    refetchOnWindowFocus: !isEditing,
    refetchOnReconnect: !isEditing,
  });

/** Always read afresh, and then left alone: its revision is the one being edited. */
export const useSessionToEdit = (id: number) =>
  useQuery({
    queryKey: ["editable-session", id],
    queryFn: () => fetchSession(id),
    staleTime: "static",
    gcTime: 0,
  });

export function useReload() {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [KEY] });
}

/** Runs a one-press action, reloads what is on screen, and says how it went. */
export function useAction() {
  const reload = useReload();
  const { mutate, isPending } = useMutation({
    async mutationFn(action: () => Promise<string>) {
      const title = await action();
      await reload();
      toast({ title });
    },
    onError: (error) => toastError("Error", error),
  });
  return {
    isPending,
    run<T>(call: () => Promise<T>, done: string | ((result: T) => string)) {
      mutate(() => call().then((result) => (typeof done === "string" ? done : done(result))));
    },
  };
}
