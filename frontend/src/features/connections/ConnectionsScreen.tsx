import type { Connections } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { useConnections } from "./api";
import { CalendarCard } from "./CalendarCard";
import { ImportCard } from "./ImportCard";
import { PastImportsCard } from "./PastImportsCard";

export function ConnectionsScreen(firstData: Connections) {
  const { data, refetch } = useConnections(firstData);
  return (
    <>
      <PageHeader
        title="Importar y calendario"
        subtitle="Traé tu historial de otra app y llevá tus sesiones a tu calendario."
      />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-5">
          <ImportCard maxBytes={data.max_import_bytes} onImported={refetch} />
          {data.imports.length > 0 && <PastImportsCard imports={data.imports} onUndone={refetch} />}
        </div>
        <CalendarCard createdAt={data.calendar_feed_created_at} onChanged={refetch} />
      </div>
    </>
  );
}
