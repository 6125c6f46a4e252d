import { Mountain, Pencil, Plus, Trash2, TriangleAlert } from "lucide-react";
import { useState } from "react";
import type { EditableLadder, LadderEditor } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { deleteLadder, useLadderEditor } from "./api";
import { LadderDialog } from "./LadderDialog";

export function LadderAdmin(firstData: LadderEditor) {
  const { data, refetch } = useLadderEditor(firstData);
  const [editing, setEditing] = useState<{ ladder?: EditableLadder }>();

  async function remove(ladder: EditableLadder) {
    const confirmed = await confirm({
      title: `¿Eliminar «${ladder.name}»?`,
      description:
        "Las series y los PRs de los alumnos no se tocan. Se pierden sus escalones confirmados en esta escalera.",
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (!confirmed) return;
    await deleteLadder(ladder.id).then(
      () => toast({ title: "Escalera eliminada" }),
      (error) => toastError("No se pudo eliminar", error),
    );
    await refetch();
  }

  return (
    <>
      <PageHeader
        title="Escaleras de habilidades"
        subtitle="Las progresiones que los alumnos ven en Habilidades."
        back={{ href: "/admin", label: "Administración" }}
      >
        <button type="button" className="btn btn-primary" onClick={() => setEditing({})}>
          <Plus size={18} /> Nueva escalera
        </button>
      </PageHeader>
      <div className="panel py-2 sm:py-2">
        {data.ladders.length === 0 && (
          <EmptyState icon={Mountain} title="Todavía no hay escaleras" />
        )}
        <ul className="divide-y divide-base-300">
          {data.ladders.map((ladder) => (
            <li key={ladder.id} className="flex items-center gap-1 py-4">
              <div className="min-w-0 flex-1">
                <h2 className="display text-2xl">{ladder.name}</h2>
                <p className="mt-1 line-clamp-2 text-muted text-sm">
                  {ladder.steps.map((step) => step.name).join(" → ")}
                </p>
                <StepsWithoutLesson ladder={ladder} />
              </div>
              <button
                type="button"
                aria-label={`Editar ${ladder.name}`}
                className="btn btn-ghost btn-circle"
                onClick={() => setEditing({ ladder })}
              >
                <Pencil size={18} />
              </button>
              <button
                type="button"
                aria-label={`Eliminar ${ladder.name}`}
                className="btn btn-ghost btn-circle text-error"
                onClick={() => remove(ladder)}
              >
                <Trash2 size={18} />
              </button>
            </li>
          ))}
        </ul>
      </div>
      {editing && (
        <LadderDialog
          ladder={editing.ladder}
          lessons={data.lessons}
          onClose={() => {
            setEditing(undefined);
            refetch();
          }}
        />
      )}
    </>
  );
}

function StepsWithoutLesson({ ladder }: { ladder: EditableLadder }) {
  const count = ladder.steps.filter((step) => step.lesson_id === null).length;
  if (count === 0) return null;
  return (
    <p className="mt-1 flex gap-1.5 text-muted text-xs">
      <TriangleAlert size={15} className="text-warning" /> {countOf(count, "escalón", "escalones")}{" "}
      sin lección
    </p>
  );
}
