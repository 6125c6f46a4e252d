import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AthleteOverview } from "@/shared/generated/types";
import { ConfirmedCard } from "./ConfirmedCard";
import { SeenRecordDialog } from "./SeenRecordDialog";
import { StepsCard } from "./StepsCard";

/** Where a coach confirms what they saw. The children are the athlete's records. */
export function TestDay({
  overview,
  children,
}: {
  overview: AthleteOverview;
  children: ReactNode;
}) {
  const [isAdding, setAdding] = useState(false);
  const { id, display_name } = overview.athlete;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-muted text-sm">
        Confirmá solo lo que viste. Lleva tu nombre, le avisamos, y cuenta para la{" "}
        <a href="/board" className="link">
          pizarra
        </a>{" "}
        si eligió aparecer.
      </p>
      <button type="button" className="btn btn-primary" onClick={() => setAdding(true)}>
        <Plus size={18} /> Anotar una marca que viste
      </button>
      {children}
      <StepsCard athleteId={id} ladders={overview.ladders} />
      <ConfirmedCard athleteId={id} />
      {isAdding && (
        <SeenRecordDialog athleteId={id} name={display_name} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}
