import { Layers, Trophy } from "lucide-react";
import { useState } from "react";
import { WEEKDAY_NAMES } from "@/shared/generated/constants";
import type { Enrollment, Weekday } from "@/shared/generated/types";
import { toast } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { shortName, WEEKDAYS } from "@/shared/weekdays";
import { reschedule } from "./api";
import { WeekDialog } from "./WeekDialog";

type Props = { enrollment: Enrollment; today: Weekday; onChanged: () => Promise<unknown> };

export function EnrollmentCard({ enrollment, today, onChanged }: Props) {
  const { program, percent } = enrollment;
  return (
    <Card title="Mi Bloque Actual" icon={Layers}>
      <div className="flex items-end justify-between gap-4">
        <div className="min-w-0">
          <a href={program.path} className="font-semibold text-lg hover:text-primary">
            {program.name}
          </a>
          {enrollment.is_completed ? (
            <p className="flex items-center gap-2 font-medium text-success">
              <Trophy size={18} /> ¡Felicitaciones, lo completaste!
            </p>
          ) : (
            <p className="text-muted">
              Semana {enrollment.current_week} de {program.weeks_count}
            </p>
          )}
        </div>
        <p className="display flex-none text-5xl text-primary">{percent}%</p>
      </div>
      <progress
        aria-label="Progreso del programa"
        className="progress progress-primary mt-3 h-2.5"
        value={percent}
        max={100}
      />
      <p className="mt-1 text-muted text-sm">
        {enrollment.completed_sessions_count} de {enrollment.total_sessions_count} sesiones
        completadas
      </p>
      {!enrollment.is_completed && (
        <TrainingWeek enrollment={enrollment} today={today} onChanged={onChanged} />
      )}
    </Card>
  );
}

function TrainingWeek({ enrollment, today, onChanged }: Props) {
  const [isEditing, setEditing] = useState(false);
  const days = enrollment.training_days;

  async function submit(training_days: Weekday[]) {
    await reschedule(enrollment.id, { training_days });
    await onChanged();
    setEditing(false);
    toast({ title: "Días actualizados" });
  }

  return (
    <div className="mt-4 flex flex-wrap items-center gap-x-3 gap-y-1">
      <p className="sr-only">Entrenás: {days.map((day) => WEEKDAY_NAMES[day]).join(", ")}.</p>
      <div
        aria-hidden
        className="grid flex-1 basis-64 grid-cols-7 gap-1 text-center font-semibold text-xs"
      >
        {WEEKDAYS.map((day) => (
          <span
            key={day}
            className={`rounded-selector py-2 ${days.includes(day) ? "bg-primary/10 text-primary" : "text-muted"} ${day === today ? "ring-1 ring-current" : ""}`}
          >
            {shortName(day)}
          </span>
        ))}
      </div>
      <button
        type="button"
        className="btn btn-ghost max-sm:w-full"
        onClick={() => setEditing(true)}
      >
        Cambiar días
      </button>
      {isEditing && (
        <WeekDialog
          programName={enrollment.program.name}
          sessionsPerWeek={enrollment.program.sessions_per_week}
          currentDays={days}
          submitLabel="Guardar días"
          failureTitle="No se pudo guardar"
          submit={submit}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
