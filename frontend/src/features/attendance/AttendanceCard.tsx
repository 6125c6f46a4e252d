// The classes at which a member was present: their own, or an athlete's for staff.

import { UsersRound } from "lucide-react";
import { useState } from "react";
import { formatDate } from "@/shared/dates";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { Loaded } from "@/shared/ui/Loaded";
import { Pager } from "@/shared/ui/Pager";
import { EmptyState } from "@/shared/ui/states";
import { useAttendedClasses } from "./api";

export function AttendanceCard({ athleteId }: { athleteId?: string }) {
  const [page, setPage] = useState(1);
  const query = useAttendedClasses(page, athleteId);
  const total = query.data?.total ?? 0;
  return (
    <Card
      title="Asistencia"
      icon={UsersRound}
      action={
        total > 0 && (
          <span className="display text-primary text-xl">{countOf(total, "clase", "clases")}</span>
        )
      }
    >
      <Loaded query={query} failure="No se pudo cargar la asistencia">
        {(paged) => (
          <>
            {total === 0 && (athleteId ? <NeverCame /> : <NeverWent />)}
            <ul className="divide-y divide-base-300">
              {paged.items.map(({ class_id, title, place, attended_on }) => (
                <li key={class_id} className="wrap-anywhere py-2">
                  {title}{" "}
                  <span className="block text-muted text-sm">
                    {formatDate(attended_on)} · {place}
                  </span>
                </li>
              ))}
            </ul>
            {paged.page_count > 1 && <Pager paged={paged} onPage={setPage} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function NeverCame() {
  return <p className="text-muted text-sm">Todavía no figura en la lista de ninguna clase.</p>;
}

function NeverWent() {
  return (
    <EmptyState
      icon={UsersRound}
      title="Todavía no fuiste a ninguna clase"
      description="Cuando pasen lista, la clase aparece acá y cuenta como día entrenado."
    >
      <a href="/classes" className="btn btn-primary">
        Ver las clases
      </a>
    </EmptyState>
  );
}
