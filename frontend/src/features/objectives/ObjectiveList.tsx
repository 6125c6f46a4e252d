import { CalendarClock, Target } from "lucide-react";
import type { ReactNode } from "react";
import { formatDueDate } from "@/shared/dates";
import { OBJECTIVE_STATUSES } from "@/shared/generated/constants";
import type { Objective } from "@/shared/generated/types";
import { EmptyState } from "@/shared/ui/states";

const BADGES = {
  in_progress: "badge-primary",
  paused: "badge-outline",
  completed: "badge-success",
};

type Props = { objectives: Objective[]; actions?: (objective: Objective) => ReactNode };

export function ObjectiveList({ objectives, actions }: Props) {
  if (objectives.length === 0) {
    const description = actions && "Ponete una meta concreta y una fecha.";
    return <EmptyState icon={Target} title="Todavía no hay objetivos" description={description} />;
  }
  return (
    <ul aria-label="Objetivos" className="grid gap-3 md:grid-cols-2">
      {objectives.map((objective) => (
        <li key={objective.id} className="panel wrap-anywhere">
          <div className="flex items-center justify-between gap-3">
            <span className={`badge ${BADGES[objective.status]}`}>
              {OBJECTIVE_STATUSES[objective.status]}
            </span>
            {actions?.(objective)}
          </div>
          <h2 className="mt-2 font-semibold text-lg">{objective.title}</h2>
          {objective.description && (
            <p className="mt-1 whitespace-pre-line text-muted text-sm">{objective.description}</p>
          )}
          {objective.due_date && (
            <p className="mt-3 flex items-center gap-2 text-sm">
              <CalendarClock size={16} className="text-primary" />
              Para el {formatDueDate(objective.due_date)}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
