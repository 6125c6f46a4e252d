import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import type {
  Confirmations,
  PersonalRecord,
  RecordForm,
  RecordSeries,
} from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";

const RECENT_COUNT = 5;

export function useRecordSeries() {
  return useQuery({
    queryKey: ["records", "series"],
    queryFn: () => api.get<RecordSeries[]>("/api/records/series"),
  });
}

export function useOwnConfirmations(enabled: boolean) {
  return useQuery({
    queryKey: ["records", "confirmations"],
    enabled,
    queryFn: ({ signal }) => api.get<Confirmations>("/api/confirmations", { signal }),
  });
}

export function useRecentRecords(initialData?: PersonalRecord[]) {
  return useQuery({
    queryKey: ["records", "recent"],
    queryFn: () => api.get<PersonalRecord[]>("/api/records", { query: { limit: RECENT_COUNT } }),
    initialData,
  });
}

export function useSaveRecord(id?: number) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (form: RecordForm) =>
      id === undefined ? create("/api/records", form) : api.put(`/api/records/${id}`, form),
    onSuccess() {
      toast({ title: id === undefined ? "PR registrado" : "PR actualizado" });
      return client.invalidateQueries({ queryKey: ["records"] });
    },
  });
}

export function useDeleteRecord() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id: number) => api.delete(`/api/records/${id}`),
    onSuccess: () => toast({ title: "PR eliminado" }),
    onError: (error) => toastError("No se pudo eliminar", error),
    onSettled: () => client.invalidateQueries({ queryKey: ["records"] }),
  });
}
