import {
  Copy,
  Download,
  Ellipsis,
  Eye,
  EyeOff,
  ListOrdered,
  Megaphone,
  Pencil,
  Trash2,
  TriangleAlert,
  UserPlus,
} from "lucide-react";
import type { AdminProgram } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { ActionMenu } from "@/shared/ui/ActionMenu";
import { can } from "@/shared/viewer";
import {
  duplicateProgram,
  editorPath,
  removeProgram,
  setActive,
  sheetPath,
  useAction,
} from "./api";
import { confirmProgramRemoval } from "./confirmations";

type Props = { program: AdminProgram; onEdit: () => void; onAssign: () => void };

export function ProgramRow({ program, onEdit, onAssign }: Props) {
  const length = `${program.weeks_count} sem. × ${program.sessions_per_week}`;
  return (
    <tr className="border-base-300 border-t *:py-3 *:not-last:pr-4">
      <th scope="row" className="font-normal">
        <a
          href={editorPath(program.id)}
          className="wrap-anywhere font-semibold text-base hover:text-primary"
        >
          {program.name}
        </a>
        <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted md:hidden">
          <Status program={program} /> {program.level_label} · {length} ·{" "}
          {countOf(program.enrollment_count, "alumno", "alumnos")}
        </p>
        {program.count_warning && !program.archived && (
          <p className="mt-1 flex gap-1.5 text-muted text-xs">
            <TriangleAlert size={15} className="text-warning" /> {program.count_warning}
          </p>
        )}
      </th>
      <td className="max-md:hidden">{program.level_label}</td>
      <td className="whitespace-nowrap max-md:hidden">{length}</td>
      <td className="max-md:hidden">{program.enrollment_count}</td>
      <td className="max-md:hidden">
        <Status program={program} />
      </td>
      <td>
        <Actions program={program} onEdit={onEdit} onAssign={onAssign} />
      </td>
    </tr>
  );
}

export function Status({ program }: { program: AdminProgram }) {
  if (program.active && program.written_sessions === 0)
    return <span className="badge badge-sm badge-warning whitespace-nowrap">Sin publicar</span>;
  if (program.active) return <span className="badge badge-sm badge-success">Activo</span>;
  return (
    <span className="badge badge-sm bg-base-300">
      {program.archived ? "Archivado" : "Inactivo"}
    </span>
  );
}

function Actions({ program, onEdit, onAssign }: Props) {
  const { id, name, active } = program;
  const { run, isPending } = useAction();
  const remove = () =>
    run(
      () => removeProgram(id),
      ({ archived }) => (archived ? "Programa archivado." : "Programa eliminado."),
      () => confirmProgramRemoval(program),
    );

  return (
    <ActionMenu icon={Ellipsis} label={`Acciones de ${name}`}>
      <a className="nav-link" href={editorPath(id)}>
        <ListOrdered size={18} /> Gestionar sesiones
      </a>
      <button type="button" className="nav-link" onClick={onEdit}>
        <Pencil size={18} /> Editar
      </button>
      {!program.archived && (
        <button type="button" className="nav-link" onClick={onAssign}>
          <UserPlus size={18} /> Asignar a alumnos
        </button>
      )}
      <a className="nav-link" href={`/admin/announcements?program=${id}`}>
        <Megaphone size={18} /> Anunciar a sus alumnos
      </a>
      <button
        type="button"
        className="nav-link"
        disabled={isPending}
        onClick={() => run(() => setActive(id, !active), "Programa actualizado correctamente.")}
      >
        {active ? <EyeOff size={18} /> : <Eye size={18} />} {active ? "Desactivar" : "Activar"}
      </button>
      <button
        type="button"
        className="nav-link"
        disabled={isPending}
        onClick={() => run(() => duplicateProgram(id), "Programa duplicado")}
      >
        <Copy size={18} /> Duplicar
      </button>
      <ExportLinks id={id} />
      {!program.archived && can("delete_programs") && (
        <button type="button" className="nav-link" disabled={isPending} onClick={remove}>
          <Trash2 size={18} className="text-error" /> Eliminar
        </button>
      )}
    </ActionMenu>
  );
}

export function ExportLinks({ id }: { id: number }) {
  if (!can("export_programs")) return null;
  return (
    <>
      <a className="nav-link" download href={sheetPath(id, "xlsx")}>
        <Download size={18} /> Exportar a Excel
      </a>
      <a className="nav-link" download href={sheetPath(id, "csv")}>
        <Download size={18} /> Exportar a CSV
      </a>
    </>
  );
}
