import { useMutation } from "@tanstack/react-query";
import { Flag } from "lucide-react";
import type { Enrollment } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { finish } from "./api";

type Props = { enrollment: Enrollment; onChanged: () => Promise<unknown> };

/** No edit finishes a program. When one leaves nothing to do, the athlete decides. */
export function FinishOffer({ enrollment, onChanged }: Props) {
  const finishing = useMutation({
    mutationFn: () => finish(enrollment.id),
    onSuccess: () => toast({ title: "¡Terminaste el programa!" }),
    onError: (error) => toastError("No se pudo terminar", error),
    onSettled: onChanged,
  });

  async function ask() {
    const question = {
      title: `¿Terminar «${enrollment.program.name}»?`,
      description: "Queda entre tus logros. Si después le agregan sesiones, ya no te aparecen.",
    };
    if (await confirm({ ...question, confirmLabel: "Terminar" })) finishing.mutate();
  }

  return (
    <section
      aria-label="Final del programa"
      className="panel flex flex-wrap items-center justify-between gap-3 border-primary"
    >
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-semibold">Tu programa no te pide más sesiones</p>
        <p className="text-muted text-sm">
          Podés terminarlo ahora, o seguir en él: si le agregan sesiones, las vas a ver acá.
        </p>
      </div>
      <button
        type="button"
        className="btn btn-primary max-sm:w-full"
        disabled={finishing.isPending}
        onClick={ask}
      >
        <Flag size={20} /> Terminar programa
      </button>
    </section>
  );
}
