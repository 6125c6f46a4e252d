import { Mountain, Trophy } from "lucide-react";
import { useState } from "react";
import { formatDate } from "@/shared/dates";
import type { BoardPlace, BoardTable } from "@/shared/generated/types";
import { describeMark } from "@/shared/sets";
import { Avatar } from "@/shared/ui/Avatar";
import { Card } from "@/shared/ui/Card";
import { useWholeTable } from "./api";

/** One ladder, or one exercise in one unit: its first places, and the viewer's. */
export function TableCard({ table: first, appears }: { table: BoardTable; appears: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const whole = useWholeTable(first.key, isOpen);
  const isWhole = isOpen && whole.data !== undefined;
  const table = isWhole ? whole.data : first;
  const isEmpty = table.places.length === 0;
  return (
    <Card
      title={table.title}
      icon={table.unit ? Trophy : Mountain}
      action={<span className="eyebrow">{table.unit ?? "Escalera"}</span>}
      className="wrap-anywhere"
    >
      {isEmpty && <p className="text-muted text-sm">Todavía no aparece nadie.</p>}
      <ol className="-mx-2">
        {table.places.map((place, index) => (
          <Place key={index} place={place} table={table} />
        ))}
      </ol>
      {table.own && (
        <>
          <p className="mt-3 mb-1 text-muted text-xs">
            {appears ? "Tu lugar" : "Tu lugar, si aparecieras"}
          </p>
          <ol className="-mx-2">
            <Place place={table.own} table={table} />
          </ol>
        </>
      )}
      {isWhole && table.has_more && (
        <p className="mt-3 text-muted text-sm">Se muestran los primeros {table.places.length}.</p>
      )}
      {first.has_more && (
        <button
          type="button"
          aria-expanded={isWhole}
          className="btn btn-ghost mt-2 -mb-2 w-full"
          onClick={() => (isOpen && !isWhole ? whole.refetch() : setOpen(!isOpen))}
        >
          {whole.isLoading && <span className="loading loading-spinner loading-sm" />}
          {isWhole && "Ver menos"}
          {!isWhole && (whole.isError ? "No se pudo cargar. Reintentar" : "Ver toda la tabla")}
        </button>
      )}
    </Card>
  );
}

function Place({ place, table }: { place: BoardPlace; table: BoardTable }) {
  const { rank, name, value, is_viewer } = place;
  return (
    <li
      className={`flex items-center gap-3 rounded-field p-2 ${is_viewer ? "bg-base-200 ring-1 ring-primary ring-inset" : ""}`}
    >
      <span
        className={`display min-w-5 flex-none text-center text-2xl ${rank === 1 ? "text-primary" : ""}`}
      >
        <span className="sr-only">Puesto </span>
        {rank}
      </span>
      <Avatar name={name} photoUrl={place.photo_url} size="sm" />
      <span className="min-w-0 flex-1">
        <span className="font-medium">
          {name}
          {is_viewer && " (vos)"}
        </span>
        {place.step_name && <span className="block text-sm">{place.step_name}</span>}
        <span className="block text-muted text-xs">{formatDate(place.seen_at)}</span>
      </span>
      <span className="display flex-none text-2xl">
        {table.unit ? describeMark(value, table.unit) : `${value} de ${table.steps_count}`}
      </span>
    </li>
  );
}
