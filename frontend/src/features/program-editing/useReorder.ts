// Shows a new order at once, saves it, and puts the old one back if saving fails.

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { toast, toastError } from "@/shared/toast";
import { planKey } from "./api";

type Options<Item> = {
  programId: number;
  items: Item[];
  noun: "semanas" | "sesiones";
  save: (ids: number[]) => Promise<unknown>;
};

export function useReorder<Item extends { id: number }>({
  programId,
  items,
  noun,
  save,
}: Options<Item>) {
  const client = useQueryClient();
  const [unsaved, setUnsaved] = useState<number[] | null>(null);
  const { mutate } = useMutation({
    // Quick moves reach the server in the order in which they were made.
    scope: { id: `ordering-${programId}` },
    mutationFn: save,
    onSuccess: () => toast({ title: `Orden de ${noun} guardado` }),
    onError: (error) => toastError(`Error reordenando ${noun}`, error),
    async onSettled(_answer, error, ids) {
      const reloaded = client.invalidateQueries({ queryKey: planKey(programId) });
      if (!error) await reloaded;
      setUnsaved((latest) => (latest === ids ? null : latest));
    },
  });

  return {
    items: unsaved
      ? items.toSorted((a, b) => unsaved.indexOf(a.id) - unsaved.indexOf(b.id))
      : items,
    onReorder(ids: number[]) {
      setUnsaved(ids);
      mutate(ids);
    },
  };
}
