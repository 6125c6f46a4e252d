import { CalendarDays } from "lucide-react";
import { useState } from "react";
import type { Timetable } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { useTimetable } from "./api";
import { ClassDays } from "./ClassDays";
import { type Task, TaskDialog } from "./dialogs";

/** Today's classes and the next ones, on the staff's home. */
export function NextClassesCard(first: Timetable) {
  const { data: timetable } = useTimetable("next-classes", first);
  const [task, setTask] = useState<Task>();
  const all = (
    <a href="/admin/classes" className="btn btn-ghost -my-2">
      Ver todas
    </a>
  );
  return (
    <>
      <Card title="Clases" icon={CalendarDays} action={all} className="mb-4">
        {timetable.classes.length === 0 && (
          <p className="text-muted text-sm">No hay clases por venir.</p>
        )}
        <ClassDays
          classes={timetable.classes}
          heading="h3"
          timetable={timetable}
          onOpen={setTask}
        />
      </Card>
      <TaskDialog task={task} timetable={timetable} onClose={() => setTask(undefined)} />
    </>
  );
}
