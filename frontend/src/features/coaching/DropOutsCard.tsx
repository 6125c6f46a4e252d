import { DoorOpen } from "lucide-react";
import { LEAVE_REASONS } from "@/shared/generated/constants";
import type { DropOutWeek, ProgramDropOuts } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";

export function DropOutsCard({ programs }: { programs: ProgramDropOuts[] }) {
  return (
    <Card title="Dónde abandonan" icon={DoorOpen}>
      <p className="mb-4 text-muted text-sm">
        Cuántas inscripciones del último año llegaron a cada semana, y cuántas quedaron ahí. Quien
        lleva tres semanas sin entrenar cuenta como inactivo.
      </p>
      {programs.length === 0 && <EmptyState icon={DoorOpen} title="Todavía no hay inscripciones" />}
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-2">
        {programs.map((program) => (
          <Funnel key={program.program_id} {...program} />
        ))}
      </div>
    </Card>
  );
}

function Funnel({ program_name, started_count, finished_count, weeks, reasons }: ProgramDropOuts) {
  const width = (count: number) => ({ width: `${(100 * count) / started_count}%` });
  return (
    <div>
      <h3 className="font-semibold">{program_name}</h3>
      <p className="mb-2 text-muted text-sm">
        {countOf(started_count, "inscripción", "inscripciones")} ·{" "}
        {countOf(finished_count, "terminó", "terminaron")}
      </p>
      <ol className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3 gap-y-1.5 text-sm">
        {weeks.map((week) => (
          <li key={week.week} className="col-span-full grid grid-cols-subgrid items-center">
            <span className="text-muted">Sem. {week.week}</span>
            <span aria-hidden className="flex h-4 overflow-hidden rounded-selector bg-base-200">
              <span
                className="bg-muted/40"
                style={width(week.reached - week.left - week.stalled)}
              />
              <span className="bg-primary" style={width(week.left + week.stalled)} />
            </span>
            <span className="text-right font-semibold">{week.reached}</span>
            {week.left + week.stalled > 0 && (
              <span className="col-start-2 text-primary text-xs">{losses(week)}</span>
            )}
          </li>
        ))}
      </ol>
      {reasons.length > 0 && (
        <p className="mt-3 text-sm">
          <span className="text-muted">Motivos: </span>
          {reasons.map(({ reason, count }) => `${LEAVE_REASONS[reason]} (${count})`).join(", ")}
        </p>
      )}
    </div>
  );
}

function losses({ left, stalled }: DropOutWeek) {
  const parts = [
    left > 0 && countOf(left, "salió", "salieron"),
    stalled > 0 && countOf(stalled, "inactivo", "inactivos"),
  ];
  return parts.filter(Boolean).join(" y ");
}
