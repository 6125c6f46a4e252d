import { CalendarRange, EllipsisVertical, Megaphone, Pencil, Trash2, Users } from "lucide-react";
import type { ManagedClass } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";
import { ActionMenu } from "@/shared/ui/ActionMenu";
import { confirm } from "@/shared/ui/confirm";
import { can } from "@/shared/viewer";
import { deleteClass } from "./api";
import type { ListProps } from "./dialogs";
import { nameOf } from "./words";

export function ClassMenu({ item, timetable, onOpen }: ListProps & { item: ManagedClass }) {
  const weekly = timetable.weekly.find(({ id }) => id === item.weekly_id);
  const isUnused = !item.weekly_id && !item.has_started && item.booked + item.waiting === 0;

  async function askToDelete() {
    const isSure = await confirm({
      title: "¿Eliminar la clase?",
      description: `${nameOf(item)}. Desaparece de la app y del sitio, sin avisar a nadie.`,
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (!isSure) return;
    await deleteClass(item.id).then(
      () => toast({ title: "Clase eliminada" }),
      (error) => toastError("No se pudo eliminar la clase", error),
    );
  }

  return (
    <ActionMenu icon={EllipsisVertical} label={`Más acciones: ${nameOf(item)}`}>
      <a href={`/classes/${item.id}`} className="nav-link">
        <Users size={18} /> Ver quiénes van
      </a>
      {can("announce") && (
        <a href={`/admin/announcements?class=${item.id}`} className="nav-link">
          <Megaphone size={18} /> Mandar un anuncio
        </a>
      )}
      {!item.is_over && (
        <button
          type="button"
          className="nav-link w-full"
          onClick={() => onOpen({ kind: "class", opened: item })}
        >
          <Pencil size={18} /> {item.weekly_id ? "Cambiar esta fecha" : "Cambiar"}
        </button>
      )}
      {weekly && !item.has_started && (
        <button
          type="button"
          className="nav-link w-full"
          onClick={() =>
            onOpen({ kind: "weekly", opened: weekly, from: item.planned_on ?? item.date })
          }
        >
          <CalendarRange size={18} /> Cambiar desde acá
        </button>
      )}
      {isUnused && (
        <button type="button" className="nav-link w-full text-error" onClick={askToDelete}>
          <Trash2 size={18} /> Eliminar
        </button>
      )}
    </ActionMenu>
  );
}
