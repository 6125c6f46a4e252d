import { CloudUpload } from "lucide-react";
import { useState } from "react";
import { countOf } from "@/shared/numbers";
import { outboxesOf, outboxStore } from "@/shared/offline/classes/outbox";
import type { Owner } from "@/shared/offline/classes/stores";
import { Card } from "@/shared/ui/Card";
import { Problems } from "./Problems";
import { SavedClasses } from "./SavedClasses";
import { useStored } from "./useStored";

/** For a coach's dashboard: what class mode has yet to send, and the way back to it. */
export function HeldClasses({ memberId }: { memberId: string }) {
  const [unsent] = useState(() => outboxesOf(memberId));
  return (
    <>
      <SavedClasses />
      {unsent.map(({ owner }) => (
        <UnsentRoll key={owner.classId} owner={owner} />
      ))}
    </>
  );
}

function UnsentRoll({ owner }: { owner: Owner }) {
  const outbox = useStored(outboxStore(owner));
  if (!outbox) return null;
  const { title, when, taps, refusal, needsSignIn } = outbox;
  return (
    <Card title={`Lista de ${title}`} icon={CloudUpload}>
      <p className="mb-2 text-muted text-sm">{when}</p>
      <Problems owner={owner} outbox={outbox} />
      {taps.length > 0 && !refusal && (
        <p role="status" className="text-sm text-warning">
          {countOf(taps.length, "cambio", "cambios")} por enviar.{" "}
          {needsSignIn ? "Iniciá sesión de nuevo." : "Se envía solo cuando hay señal."}
        </p>
      )}
    </Card>
  );
}
