import { Copy, Pencil, Plus, Trash2 } from "lucide-react";
import type { PlanWeek } from "@/shared/generated/types";
import { confirm } from "@/shared/ui/confirm";
import { IconButton } from "@/shared/ui/IconButton";
import { addSession, duplicateWeek, orderSessions, removeWeek, useAction } from "./api";
import { SessionRow } from "./SessionRow";
import { SortableItem, SortableList } from "./Sortable";
import type { Editing } from "./useEditing";
import { useReorder } from "./useReorder";
import { WeekLabelForm } from "./WeekLabelForm";

type Props = { programId: number; week: PlanWeek; editing: Editing };

export function WeekCard({ programId, week, editing }: Props) {
  const { id, label } = week;
  const { run, isPending } = useAction();
  const sessions = useReorder({
    programId,
    items: week.sessions,
    noun: "sesiones",
    save: (ids) => orderSessions(id, ids),
  });

  async function add() {
    if (!(await editing.mayLeave())) return;
    run(async () => editing.openSession((await addSession(id)).id), "Sesión creada");
  }

  async function remove() {
    const confirmed = await confirm({
      title: "¿Eliminar esta semana y todas sus sesiones?",
      description: `${label}. Quienes ya las hicieron conservan su historial y sus puntos.`,
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (confirmed) run(() => removeWeek(id), "Semana eliminada");
  }

  return (
    <SortableItem
      id={id}
      name={label}
      className="rounded-box border border-base-300 bg-base-100 p-2 sm:p-4"
    >
      {(handle) => (
        <>
          <div className="mb-1 flex items-start">
            {handle}
            {editing.labelId === id ? (
              <WeekLabelForm week={week} onClose={() => editing.openLabel(null)} />
            ) : (
              <>
                <h2 className="min-w-0 flex-1">
                  <button
                    type="button"
                    title="Cambiar el nombre"
                    className="display wrap-anywhere flex min-h-11 cursor-pointer items-center gap-2 px-1 text-left text-2xl hover:text-primary"
                    onClick={() => editing.openLabel(id)}
                  >
                    {label} <Pencil size={14} className="text-muted" />
                  </button>
                </h2>
                <IconButton
                  icon={Copy}
                  label={`Duplicar ${label}`}
                  disabled={isPending}
                  onClick={() => run(() => duplicateWeek(id), "Semana duplicada")}
                />
                <IconButton
                  icon={Trash2}
                  label={`Eliminar ${label}`}
                  disabled={isPending}
                  onClick={remove}
                />
              </>
            )}
          </div>
          <SortableList {...sessions} className="grid grid-cols-1 gap-1.5">
            {sessions.items.map((session, index) => (
              <SessionRow key={session.id} session={session} number={index + 1} editing={editing} />
            ))}
          </SortableList>
          <button
            type="button"
            className="btn btn-ghost mt-1.5 text-primary"
            disabled={isPending}
            onClick={add}
          >
            <Plus size={18} /> Añadir Sesión
          </button>
        </>
      )}
    </SortableItem>
  );
}
