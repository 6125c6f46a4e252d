import { Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDate } from "@/shared/dates";
import type { PersonalRecord } from "@/shared/generated/types";
import { describeMark } from "@/shared/sets";
import { Card } from "@/shared/ui/Card";
import { Loaded } from "@/shared/ui/Loaded";
import { Pager } from "@/shared/ui/Pager";
import { useBestRecords } from "./api";

type Props = { athleteId: string; action?: (record: PersonalRecord) => ReactNode };

/** The standing record of each exercise, newest first. */
export function RecordsCard({ athleteId, action }: Props) {
  const [page, setPage] = useState(1);
  return (
    <Card title="Récords" icon={Trophy}>
      <Loaded query={useBestRecords(athleteId, page)} failure="No se pudieron cargar los récords">
        {(paged) => (
          <>
            {paged.total === 0 && <p className="text-muted text-sm">Todavía no tiene récords.</p>}
            <ul className="divide-y divide-base-300">
              {paged.items.map((record) => (
                <li key={record.id} className="flex items-center justify-between gap-3 py-2">
                  <span className="wrap-anywhere min-w-0 flex-1">
                    {record.type}{" "}
                    <span className="block text-muted text-xs">
                      {formatDate(record.date)}
                      {record.workout_id === null && " · Cargado a mano"}
                    </span>
                  </span>{" "}
                  <span className="display flex-none text-xl">
                    {describeMark(record.value, record.unit)}
                  </span>
                  {action?.(record)}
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
