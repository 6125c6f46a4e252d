import { Bandage, ChevronDown, Siren } from "lucide-react";
import type { ReactNode } from "react";
import { describeCoachMark } from "@/shared/coach-mark";
import { formatDateTime } from "@/shared/dates";
import type { SetOutcome, TrainingEntry, Workout } from "@/shared/generated/types";
import { countOf, formatNumber } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { ComparedSets } from "./ComparedSets";
import { WorkoutDetails } from "./WorkoutDetails";

type Props = {
  entry: TrainingEntry;
  workout?: Workout;
  isOpen: boolean;
  flagsHealth: boolean;
  /** Its thread, which goes above the sets so that it needs no scrolling. */
  children: ReactNode;
};

export function EntryCard({ entry, workout, isOpen, flagsHealth, children }: Props) {
  const facts = [
    formatDateTime(entry.performed_at),
    entry.program_name ?? sourceOf(workout),
    entry.week_label,
    workout?.duration_seconds && `${Math.ceil(workout.duration_seconds / 60)} min`,
  ];
  const urgency = flagsHealth && entry.urgency;
  const Flag = urgency === "emergency" ? Siren : Bandage;
  return (
    <Card
      title={entry.title}
      className="wrap-anywhere"
      action={
        entry.rpe !== null && (
          <span className="badge badge-outline">RPE {formatNumber(entry.rpe)}</span>
        )
      }
    >
      <p className="-mt-2 text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
      {entry.notes && (
        <div
          className={`mt-2 border-l-2 pl-3 text-sm ${urgency ? "border-error" : "border-base-300"}`}
        >
          {urgency && (
            <p className="flex items-center gap-1.5 font-semibold text-error">
              <Flag size={16} />
              {urgency === "emergency" ? "Puede ser urgente" : "Habla de dolor o de salud"}
            </p>
          )}
          <p className="whitespace-pre-line">{entry.notes}</p>
        </div>
      )}
      {children}
      {entry.exercises.length > 0 && (
        <details open={isOpen} className="group mt-3 border-base-300 border-t">
          <summary className="mt-1 flex min-h-11 cursor-pointer list-none items-center justify-between gap-2 font-semibold text-sm">
            {summaryOf(entry)}
            <ChevronDown size={18} className="flex-none group-open:rotate-180" />
          </summary>
          <ComparedSets exercises={entry.exercises} />
        </details>
      )}
      {workout && <WorkoutDetails workout={workout} />}
    </Card>
  );
}

function sourceOf(workout?: Workout) {
  if (workout?.coach_mark) return describeCoachMark(workout.coach_mark);
  return workout?.is_imported ? "Importado" : "Entrenamiento libre";
}

/** `9 de 12 series · 2 por debajo · 1 agregada`. A warm-up counts only when it is all there is. */
function summaryOf({ exercises }: TrainingEntry) {
  const work = exercises.filter((exercise) => !exercise.is_warm_up);
  const sets = (work.length > 0 ? work : exercises).flatMap((exercise) => exercise.sets);
  const count = (outcome: SetOutcome) => sets.filter((set) => set.outcome === outcome).length;
  const asked = sets.filter((set) => set.asked).length;
  if (count("unlogged") > 0) return "La marcó como hecha, sin anotar series";
  if (asked === 0) return countOf(sets.length, "serie", "series");
  const parts = [
    `${asked - count("skipped")} de ${countOf(asked, "serie", "series")}`,
    count("short") && `${count("short")} por debajo`,
    count("swapped") && countOf(count("swapped"), "cambiada", "cambiadas"),
    count("added") && countOf(count("added"), "agregada", "agregadas"),
  ];
  return parts.filter(Boolean).join(" · ");
}
