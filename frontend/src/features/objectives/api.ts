import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import type { Objective, ObjectiveForm } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";

const queryKey = ["objectives"];

export function useObjectives(initialData: Objective[]) {
  return useQuery({
    queryKey,
    queryFn: () => api.get<Objective[]>("/api/objectives"),
    initialData,
  });
}

export function useSaveObjective(id?: number) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (form: ObjectiveForm) =>
      id === undefined ? create("/api/objectives", form) : api.put(`/api/objectives/${id}`, form),
    onSuccess() {
      toast({ title: id === undefined ? "Objetivo creado" : "Objetivo actualizado" });
      return client.invalidateQueries({ queryKey });
    },
  });
}

export function useDeleteObjective() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id: number) => api.delete(`/api/objectives/${id}`),
    onSuccess: () => toast({ title: "Objetivo eliminado" }),
    onError: (error) => toastError("No se pudo eliminar", error),
    onSettled: () => client.invalidateQueries({ queryKey }),
  });
}
