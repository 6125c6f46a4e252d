[% set one = singular.pascal %]
// The club's [[ plural.snake | replace(from="_", to=" ") ]], as admins manage them.

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/shared/api/client";
import { create } from "@/shared/api/create";
import { queryClient } from "@/shared/api/query-client";
import type { Managed[[ one ]], Paged, [[ one ]]Form } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";

const PATH = "/api/admin/[[ plural.kebab ]]";
const queryKey = ["admin", "[[ plural.kebab ]]"];

const refresh = () => queryClient.invalidateQueries({ queryKey });

export function use[[ one ]]Page(page: number, first: Paged<Managed[[ one ]]>) {
  const [arrivedAt] = useState(Date.now);
  return useQuery({
    queryKey: [...queryKey, page],
    queryFn: ({ signal }) => api.get<Paged<Managed[[ one ]]>>(PATH, { query: { page }, signal }),
    placeholderData: keepPreviousData,
    initialData: page === 1 ? first : undefined,
    initialDataUpdatedAt: arrivedAt,
  });
}

export async function save[[ one ]](id: number | undefined, form: [[ one ]]Form) {
  await (id === undefined ? create(PATH, form) : api.put(`${PATH}/${id}`, form));
  toast({ title: "Cambios guardados" });
  await refresh();
}

export function useDelete[[ one ]]() {
  return useMutation({
    mutationFn: (id: number) => api.delete(`${PATH}/${id}`),
    onSuccess: () => toast({ title: "Registro eliminado" }),
    onError: (error) => toastError("No se pudo eliminar", error),
    onSettled: refresh,
  });
}
