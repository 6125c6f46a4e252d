import { Trophy } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { PersonalRecord } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { RecordValue } from "@/shared/ui/RecordValue";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { useRecentRecords } from "./api";
import { HistoryLink } from "./HistoryLink";

/** The dashboard's card of the latest records. */
export function RecordsCard({ initial }: { initial?: PersonalRecord[] }) {
  const { data: records, isPending, refetch } = useRecentRecords(initial);
  const link = (
    <a href="/profile#records" className="card-link">
      {records?.length === 0 ? "Registrar PR" : "Ver todos"}
    </a>
  );
  return (
    <Card title="PRs Recientes" icon={Trophy} action={link}>
      {!records &&
        (isPending ? (
          <Spinner />
        ) : (
          <ErrorState title="No se pudieron cargar tus PRs" onRetry={refetch} />
        ))}
      {records?.length === 0 && (
        <p className="text-muted text-sm">
          Todavía no hay PRs. Tus mejores marcas van a aparecer acá.
        </p>
      )}
      <ul className="-my-2 empty:hidden divide-y divide-base-300">
        {records?.map((record) => (
          <li key={record.id} className="flex items-center justify-between gap-3 py-1">
            <div className="min-w-0">
              <p className="wrap-anywhere font-medium text-sm">
                <HistoryLink record={record} />
              </p>
              <p className="text-muted text-xs">{formatDate(record.date)}</p>
            </div>
            <RecordValue record={record} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
