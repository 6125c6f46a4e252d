import { Medal, Mountain } from "lucide-react";
import type { Skills } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { LadderCard } from "./LadderCard";

export function SkillsScreen({ ladders }: Skills) {
  return (
    <>
      <PageHeader
        title="Habilidades"
        subtitle="Tu lugar en cada escalera sale de tus series, tus PRs y lo que te confirman."
      >
        <a href="/board" className="btn btn-outline">
          <Medal size={18} /> Pizarra
        </a>
        <a href="/connections" className="btn btn-outline">
          Traer mi historial
        </a>
      </PageHeader>
      {ladders.length === 0 && (
        <div className="panel">
          <EmptyState
            icon={Mountain}
            title="Todavía no hay escaleras"
            description="Cuando el club las cargue, vas a ver acá tu camino a cada habilidad."
          />
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 2xl:grid-cols-3">
        {ladders.map((ladder) => (
          <LadderCard key={ladder.id} ladder={ladder} />
        ))}
      </div>
    </>
  );
}
