import type { ReactNode } from "react";
import { describeCoachMark } from "@/shared/coach-mark";
import { formatDateTime } from "@/shared/dates";
import type { TrainedSet, Workout } from "@/shared/generated/types";
import { countOf, formatNumber } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { WorkoutDetails } from "./WorkoutDetails";

/** `index` is its place in the workout, and `number` among the sets of its exercise. */
type PlacedSet = { set: TrainedSet; index: number; number: number };

type Props = {
  workout: Workout;
  drawSet: (set: PlacedSet) => ReactNode;
  thread?: ReactNode;
  children?: ReactNode;
};

/** A stored workout. The children are its actions. */
export function WorkoutView({ workout, drawSet, thread, children }: Props) {
  const facts = [
    workout.week_label,
    formatDateTime(workout.performed_at),
    workout.duration_seconds && `${Math.ceil(workout.duration_seconds / 60)} min`,
    countOf(workout.sets.length, "serie", "series"),
    workout.rpe && `RPE ${formatNumber(workout.rpe)}`,
    workout.is_imported && "Importado",
    workout.coach_mark
      ? describeCoachMark(workout.coach_mark)
      : workout.path && "Entrenamiento libre",
  ];
  return (
    <Card title={workout.title}>
      <p className="-mt-2 text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
      {workout.notes && (
        <p className="mt-2 whitespace-pre-line text-muted text-sm">{workout.notes}</p>
      )}
      <ol className="mt-4 grid gap-3 sm:grid-cols-2">
        {byExercise(workout.sets).map(([exercise, sets]) => (
          <li key={exercise}>
            <p className="wrap-anywhere mb-1.5 font-semibold">{exercise}</p>
            <div className="flex flex-wrap gap-1.5">{sets.map(drawSet)}</div>
          </li>
        ))}
      </ol>
      {children}
      <WorkoutDetails workout={workout} />
      {thread}
    </Card>
  );
}

/** In the order in which each was begun. A circuit's rounds would otherwise be a line for each set. */
function byExercise(sets: TrainedSet[]) {
  const groups = new Map<string, PlacedSet[]>();
  for (const [index, set] of sets.entries()) {
    const group = groups.get(set.exercise) ?? [];
    groups.set(set.exercise, [...group, { set, index, number: group.length + 1 }]);
  }
  return [...groups];
}
