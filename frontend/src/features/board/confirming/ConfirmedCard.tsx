import { BadgeCheck } from "lucide-react";
import { useState } from "react";
import type { Confirmations } from "@/shared/generated/types";
import { describeMark } from "@/shared/sets";
import { toast, toastError } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { CoachSeal } from "@/shared/ui/CoachSeal";
import { confirm } from "@/shared/ui/confirm";
import { Loaded } from "@/shared/ui/Loaded";
import { useConfirmations, useConfirming } from "./api";

const AT_A_TIME = 10;

function newestFirst({ records, steps }: Confirmations) {
  const lines = [
    ...records.map((seal) => ({
      kind: "records" as const,
      seal,
      what: `${seal.type}, ${describeMark(seal.value, seal.unit)}`,
      counts: true,
    })),
    ...steps.map((seal) => ({
      kind: "steps" as const,
      seal,
      what: `${seal.name}, ${seal.criterion_label}`,
      counts: seal.counts,
    })),
  ];
  return lines.sort((one, other) => Date.parse(other.seal.seen_at) - Date.parse(one.seal.seen_at));
}

/** All that stands confirmed of an athlete, and the way to withdraw it. */
export function ConfirmedCard({ athleteId }: { athleteId: string }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const confirming = useConfirming(athleteId);

  async function withdraw({ kind, seal, what }: ReturnType<typeof newestFirst>[number]) {
    const question = {
      title: "¿Retirar la confirmación?",
      description: `${what}. Pierde el sello y sale de la pizarra. Lo que anotó por su cuenta no se toca.`,
      confirmLabel: "Retirar",
      destructive: true,
    };
    if (!(await confirm(question))) return;
    await confirming.withdraw(kind, seal.id).then(
      () => toast({ title: "Confirmación retirada" }),
      (error) => toastError("No se pudo retirar", error),
    );
  }

  return (
    <Card title="Ya confirmado" icon={BadgeCheck}>
      <Loaded query={useConfirmations(athleteId)} failure="No se pudo cargar lo confirmado">
        {(confirmations) => {
          const lines = newestFirst(confirmations);
          return (
            <>
              {lines.length === 0 && (
                <p className="text-muted text-sm">Todavía no tiene nada confirmado.</p>
              )}
              <ul className="divide-y divide-base-300">
                {lines.slice(0, shown).map((line) => (
                  <li key={line.kind + line.seal.id} className="flex items-center gap-3 py-2">
                    <span className="wrap-anywhere min-w-0 flex-1">
                      {line.what}
                      <CoachSeal seal={line.seal} className="text-muted" />
                      {!line.counts && (
                        <span className="block text-sm">
                          No cuenta: ese escalón ya no está, o ahora pide más.
                        </span>
                      )}
                    </span>
                    <button
                      type="button"
                      aria-label={`Retirar ${line.what}`}
                      className="btn btn-ghost flex-none px-3"
                      onClick={() => withdraw(line)}
                    >
                      Retirar
                    </button>
                  </li>
                ))}
              </ul>
              {lines.length > shown && (
                <button
                  type="button"
                  className="btn mt-3 w-full"
                  onClick={() => setShown(shown + AT_A_TIME)}
                >
                  Ver más
                </button>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
