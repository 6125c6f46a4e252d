import {
  CalendarPlus,
  Ellipsis,
  Eye,
  Megaphone,
  Pencil,
  Plus,
  TriangleAlert,
  UserPlus,
} from "lucide-react";
import { useState } from "react";
import { athletePath } from "@/shared/assigning";
import type { AdminProgram, ProgramPlan } from "@/shared/generated/types";
import { useEditorDomain } from "@/shared/hooks/useDomain";
import { ActionMenu } from "@/shared/ui/ActionMenu";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState, ErrorState } from "@/shared/ui/states";
import { AdaptationNotice, AdaptedFor, AthleteName } from "./Adaptation";
import { AssignDialog } from "./AssignDialog";
import { addWeek, editorPath, orderWeeks, updateProgram, useAction, usePlan } from "./api";
import { confirmLength } from "./confirmations";
import { formOf, ProgramDialog } from "./ProgramDialog";
import { ExportLinks, Status } from "./ProgramRow";
import { SortableList } from "./Sortable";
import { useEditing } from "./useEditing";
import { useReorder } from "./useReorder";
import { WeekCard } from "./WeekCard";

export function ProgramEditor(firstData: ProgramPlan) {
  // Loaded now, so that the first paste is previewed at once.
  useEditorDomain();
  const editing = useEditing();
  const { data, error, refetch } = usePlan(firstData, editing.sessionId !== null);
  const { program, adaptation } = data;
  const [isAssigning, setAssigning] = useState(false);
  const [isEditingProgram, setEditingProgram] = useState(false);
  const { run, isPending } = useAction();
  const weeks = useReorder({
    programId: program.id,
    items: data.weeks,
    noun: "semanas",
    save: (ids) => orderWeeks(program.id, ids),
  });

  return (
    <AthleteName value={adaptation?.athlete.display_name}>
      <PageHeader
        title={adaptation ? `Versión de ${adaptation.athlete.display_name}` : program.name}
        subtitle={
          adaptation?.original.name ?? (
            <>
              Gestionar Semanas y Sesiones <Status program={program} />
            </>
          )
        }
        back={
          adaptation
            ? { href: athletePath(adaptation.athlete.id), label: adaptation.athlete.display_name }
            : { href: "/admin/programs", label: "Programas" }
        }
      >
        <button
          type="button"
          className="btn btn-primary"
          aria-disabled={isPending}
          onClick={() => run(() => addWeek(program.id), "Semana creada")}
        >
          <Plus size={18} /> Añadir Semana
        </button>
        <ActionMenu icon={Ellipsis} label="Acciones del programa">
          <button type="button" className="nav-link" onClick={() => setEditingProgram(true)}>
            <Pencil size={18} /> {adaptation ? "Cambiar duración" : "Editar programa"}
          </button>
          {!adaptation && !program.archived && (
            <button type="button" className="nav-link" onClick={() => setAssigning(true)}>
              <UserPlus size={18} /> Asignar a alumnos
            </button>
          )}
          {!adaptation && (
            <a className="nav-link" href={`/admin/announcements?program=${program.id}`}>
              <Megaphone size={18} /> Anunciar a sus alumnos
            </a>
          )}
          <a
            className="nav-link"
            href={adaptation ? editorPath(adaptation.original.id) : program.path}
          >
            <Eye size={18} /> {adaptation ? "Ver el original" : "Ver su página"}
          </a>
          <ExportLinks id={program.id} />
        </ActionMenu>
      </PageHeader>
      {error && (
        <ErrorState
          title="No se pudo cargar el programa."
          description={error.message}
          onRetry={refetch}
        />
      )}
      {adaptation && <AdaptationNotice version={program} adaptation={adaptation} />}
      <AdaptedFor versions={data.adapted_for} />
      {weeks.items.length === 0 ? (
        <div className="panel">
          <EmptyState
            icon={CalendarPlus}
            title="Todavía no hay semanas"
            description="Añadí la primera y después sumale sesiones. Sin sesiones, el programa no aparece en el catálogo."
          />
        </div>
      ) : (
        <>
          <CountWarning program={program} />
          <SortableList {...weeks} className="grid grid-cols-1 gap-4">
            {weeks.items.map((week) => (
              <WeekCard
                key={week.id}
                programId={program.id}
                week={week}
                weeks={weeks.items}
                editing={editing}
              />
            ))}
          </SortableList>
        </>
      )}
      {isEditingProgram && (
        <ProgramDialog
          program={program}
          onlyLength={adaptation !== null}
          onClose={() => setEditingProgram(false)}
        />
      )}
      {isAssigning && <AssignDialog program={program} onClose={() => setAssigning(false)} />}
    </AthleteName>
  );
}

function CountWarning({ program }: { program: AdminProgram }) {
  const { run, isPending } = useAction();
  if (!program.count_warning) return null;
  const { written_weeks: weeks, written_sessions_per_week: sessions_per_week } = program;
  const canMatch =
    sessions_per_week > 0 &&
    (weeks !== program.weeks_count || sessions_per_week !== program.sessions_per_week);
  const opened = formOf(program);
  const match = () =>
    run(
      () => updateProgram(program.id, { ...opened, weeks, sessions_per_week, opened }),
      "Programa actualizado correctamente.",
      () => confirmLength(program.id, weeks, sessions_per_week),
    );

  return (
    <div
      role="status"
      className="mb-4 flex flex-wrap items-center justify-between gap-3 rounded-box bg-warning/10 p-4 text-sm"
    >
      <p className="flex flex-1 basis-72 gap-2">
        <TriangleAlert size={20} className="text-warning" /> {program.count_warning}
      </p>
      {canMatch && (
        <button type="button" className="btn btn-outline" aria-disabled={isPending} onClick={match}>
          Declarar {weeks} sem. × {sessions_per_week}
        </button>
      )}
    </div>
  );
}
