// Why members leave, summed up over every survey that the filters let through.

import { formatDate } from "@/shared/dates";
import type { SurveyReport, SurveyTally } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { Loaded } from "@/shared/ui/Loaded";
import { type ListProps, useActivity } from "./api";
import { Remark, Rows } from "./Rows";

export function Surveys(list: ListProps) {
  return (
    <Loaded
      query={useActivity("leave-surveys", list)}
      failure="No se pudieron cargar las encuestas."
    >
      {(report) => (
        <>
          {report.surveys.total > 0 && <Summary report={report} />}
          <Rows
            {...list}
            paged={report.surveys}
            empty="No hay encuestas de salida."
            date={(row) => formatDate(row.created_at)}
          >
            {(row) => (
              <>
                <p className="mt-1">
                  Salió de {row.program_name}:{" "}
                  <strong className="font-semibold">{row.reason_label}</strong>
                </p>
                <p className="text-muted">
                  {row.goal_label} · {row.recommend ? "Lo recomendaría" : "No lo recomendaría"}
                </p>
                <Remark text={row.comments} />
              </>
            )}
          </Rows>
        </>
      )}
    </Loaded>
  );
}

function Summary({ report }: { report: SurveyReport }) {
  const { recommend_count, reasons, goals } = report;
  const { total } = report.surveys;
  return (
    <div className="mb-4 grid gap-4 md:grid-cols-3">
      <Card title="Recomendarían">
        <p className="display text-6xl text-primary">
          {Math.round((100 * recommend_count) / total)}%
        </p>
        <p className="mt-2 text-muted text-sm">
          {recommend_count} de {countOf(total, "encuesta", "encuestas")}
        </p>
      </Card>
      <Bars title="Motivos" tallies={reasons} total={total} />
      <Bars title="Objetivos" tallies={goals} total={total} />
    </div>
  );
}

function Bars({
  title,
  tallies,
  total,
}: {
  title: string;
  tallies: SurveyTally<string>[];
  total: number;
}) {
  return (
    <Card title={title}>
      <ul className="space-y-2 text-sm">
        {tallies.map(({ code, label, count }) => (
          <li key={code}>
            <span className="flex justify-between gap-3">
              {label} <strong className="tabular-nums">{count}</strong>
            </span>
            <progress aria-hidden className="progress progress-primary" value={count} max={total} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
