import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import type { WeeklyOutcome } from "@/shared/generated/types";
import { toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { toastOutcome } from "./words";

type Props = { name: string; restore: () => Promise<Partial<WeeklyOutcome>> };

/** It asks first, because everyone who was going hears of it. */
export function RestoreButton({ name, restore }: Props) {
  const restoring = useMutation({
    mutationFn: async () => toastOutcome("Vuelve la clase", await restore()),
    onError: (error) => toastError("No se pudo reactivar la clase", error),
  });

  async function ask() {
    const isSure = await confirm({
      title: "¿Reactivar la clase?",
      description: `${name}. Quienes estaban anotados conservan su lugar, y les avisamos.`,
      confirmLabel: "Reactivar y avisar",
    });
    if (isSure) restoring.mutate();
  }

  return (
    <button type="button" className="btn flex-1" disabled={restoring.isPending} onClick={ask}>
      <Undo2 size={18} /> Reactivar
    </button>
  );
}
