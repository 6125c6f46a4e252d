// Who enrolled, and who trained.

import { formatDate, formatDateTime } from "@/shared/dates";
import type { EnrollmentActivity, Paged } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Loaded } from "@/shared/ui/Loaded";
import { type ListProps, useActivity } from "./api";
import { Remark, Rows } from "./Rows";

export function EnrollmentList({
  first,
  ...list
}: ListProps & { first: Paged<EnrollmentActivity> }) {
  return (
    <Loaded
      query={useActivity("enrollments", list, first)}
      failure="No se pudieron cargar las inscripciones."
    >
      {(paged) => (
        <Rows
          {...list}
          paged={paged}
          empty="No hay inscripciones a programas."
          date={(row) => formatDate(row.started_at)}
        >
          {(row) => (
            <p className="mt-1 flex flex-wrap items-center gap-2">
              <span className="min-w-0">{row.program_name}</span>
              <span
                className={`badge badge-sm ${row.status === "active" ? "badge-primary" : "badge-ghost"}`}
              >
                {row.status_label}
              </span>
              {row.attempt > 1 && <span className="text-muted">Intento {row.attempt}</span>}
            </p>
          )}
        </Rows>
      )}
    </Loaded>
  );
}

export function CompletionList(list: ListProps) {
  return (
    <Loaded
      query={useActivity("completions", list)}
      failure="No se pudo cargar el progreso de las sesiones."
    >
      {(paged) => (
        <Rows
          {...list}
          paged={paged}
          empty="No hay registros de progreso."
          date={(row) => formatDateTime(row.completed_at)}
        >
          {(row) => (
            <>
              <p className="mt-1">
                Completó <strong className="font-semibold">{row.session_title}</strong> de{" "}
                {row.program_name || "un programa"}
                <span className="badge badge-ghost badge-sm ml-2">RPE {formatNumber(row.rpe)}</span>
              </p>
              <Remark text={row.notes} />
            </>
          )}
        </Rows>
      )}
    </Loaded>
  );
}
