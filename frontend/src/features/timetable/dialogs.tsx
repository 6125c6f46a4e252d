// The one dialog that is open. It outlives its row, which a change may move or take away.

import type { ManagedClass, ManagedWeeklyClass, Timetable } from "@/shared/generated/types";
import { CancelDialog } from "./CancelDialog";
import { ClassDialog } from "./ClassDialog";
import { WeeklyDialog } from "./WeeklyDialog";

export type Task =
  | { kind: "class"; opened?: ManagedClass }
  | { kind: "weekly"; opened?: ManagedWeeklyClass; from?: string }
  | { kind: "cancel"; opened: ManagedClass | ManagedWeeklyClass };

export type ListProps = { timetable: Timetable; onOpen: (task: Task) => void };

type Props = { task?: Task; timetable: Timetable; onClose: () => void };

export function TaskDialog({ task, ...shared }: Props) {
  if (task?.kind === "class") return <ClassDialog {...task} {...shared} />;
  if (task?.kind === "weekly") return <WeeklyDialog {...task} {...shared} />;
  return task && <CancelDialog {...task} {...shared} />;
}
