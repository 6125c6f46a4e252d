import { Dumbbell } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { CurrentProgram } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";

export function CurrentProgramCard({ program }: { program: CurrentProgram | null }) {
  return (
    <Card title="Programa Actual" icon={Dumbbell}>
      {program ? (
        <>
          <h3 className="wrap-anywhere font-semibold text-lg">{program.name}</h3>
          <p className="text-muted text-sm">Desde el {formatDate(program.started_at)}</p>
          <div className="mt-4 flex items-end justify-between">
            <span className="text-sm">
              {program.completed_sessions_count} de {program.total_sessions_count} sesiones
            </span>
            <span className="display text-4xl">{program.percent}%</span>
          </div>
          <progress
            aria-label="Progreso"
            className="progress progress-primary"
            value={program.percent}
            max={100}
          />
        </>
      ) : (
        <EmptyState icon={Dumbbell} title="Sin programa activo" />
      )}
    </Card>
  );
}
