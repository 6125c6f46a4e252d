import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Objective } from "@/shared/generated/types";
import { confirm } from "@/shared/ui/confirm";
import { useDeleteObjective, useObjectives } from "./api";
import { ObjectiveDialog } from "./ObjectiveDialog";
import { ObjectiveList } from "./ObjectiveList";

export function OwnObjectives({ initial }: { initial: Objective[] }) {
  const { data: objectives } = useObjectives(initial);
  const [dialog, setDialog] = useState<{ objective?: Objective }>();
  const deletion = useDeleteObjective();

  async function remove({ id, title }: Objective) {
    const confirmed = await confirm({
      title: "¿Eliminar objetivo?",
      description: `«${title}» va a desaparecer para toda la comunidad.`,
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (confirmed) deletion.mutate(id);
  }

  const actions = (objective: Objective) => (
    <div className="flex">
      <button
        type="button"
        aria-label={`Editar ${objective.title}`}
        className="btn btn-ghost btn-circle"
        onClick={() => setDialog({ objective })}
      >
        <Pencil size={18} />
      </button>
      <button
        type="button"
        aria-label={`Eliminar ${objective.title}`}
        className="btn btn-ghost btn-circle"
        onClick={() => remove(objective)}
      >
        <Trash2 size={18} />
      </button>
    </div>
  );

  return (
    <>
      <button
        type="button"
        className="btn btn-primary mb-4 w-full sm:w-auto"
        onClick={() => setDialog({})}
      >
        <Plus size={18} /> Nuevo objetivo
      </button>
      <ObjectiveList objectives={objectives} actions={actions} />
      {dialog && (
        <ObjectiveDialog objective={dialog.objective} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
