import { CalendarDays, Plus } from "lucide-react";
import { useState } from "react";
import type { Timetable } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { FormError } from "@/shared/ui/fields";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { Tabs } from "@/shared/ui/Tabs";
import { useTimetable } from "./api";
import { ClassDays } from "./ClassDays";
import { type Task, TaskDialog } from "./dialogs";
import { WeeklyList } from "./WeeklyList";

const TABS = [
  { id: "proximas", label: "Próximas" },
  { id: "horario", label: "Horario semanal" },
  { id: "pasadas", label: "Pasadas" },
] as const;

const EMPTY = {
  proximas: {
    title: "No hay clases por venir",
    description:
      "Cargá una clase semanal y sus fechas se arman solas. Para un día especial, una suelta.",
  },
  horario: {
    title: "Todavía no hay un horario",
    description: "Las clases semanales se ven en la app y en el sitio público.",
  },
  pasadas: {
    title: "No hubo clases en estos días",
    description: "Las de la última semana quedan acá, para completar la lista.",
  },
};

export function TimetableScreen(first: Timetable) {
  const { data: timetable, error } = useTimetable("classes", first);
  const tabs = useTabInAddress(TABS);
  const [task, setTask] = useState<Task>();
  const list = { timetable, onOpen: setTask };
  const classes =
    tabs.selected === "pasadas"
      ? timetable.classes.filter(({ is_over }) => is_over).reverse()
      : timetable.classes.filter(({ is_over }) => !is_over);
  const isWeekly = tabs.selected === "horario";

  return (
    <div className="max-w-3xl">
      <PageHeader title="Clases y horario" back={{ href: "/admin", label: "Administración" }}>
        <button
          type="button"
          className="btn btn-primary"
          onClick={() => setTask({ kind: "weekly" })}
        >
          <Plus size={18} /> Clase semanal
        </button>
        <button
          type="button"
          className="btn btn-outline"
          onClick={() => setTask({ kind: "class" })}
        >
          <Plus size={18} /> Clase suelta
        </button>
      </PageHeader>
      <FormError message={error?.message} />
      <Tabs label="Clases" tabs={TABS} {...tabs}>
        {(isWeekly ? timetable.weekly : classes).length === 0 ? (
          <EmptyState icon={CalendarDays} {...EMPTY[tabs.selected]} />
        ) : isWeekly ? (
          <WeeklyList {...list} />
        ) : (
          <ClassDays classes={classes} dayClass="panel" {...list} />
        )}
      </Tabs>
      <TaskDialog task={task} timetable={timetable} onClose={() => setTask(undefined)} />
    </div>
  );
}
