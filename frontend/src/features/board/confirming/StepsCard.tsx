import { ChevronDown, Mountain } from "lucide-react";
import type { ClimbedLadder } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { useConfirming } from "./api";
import { ConfirmButton } from "./ConfirmButton";

/** Every step of every ladder: the athlete need not have logged the one that was seen. */
export function StepsCard({ athleteId, ladders }: { athleteId: string; ladders: ClimbedLadder[] }) {
  const confirming = useConfirming(athleteId);
  if (ladders.length === 0) return null;
  return (
    <Card title="Escalones" icon={Mountain}>
      <div className="divide-y divide-base-300">
        {ladders.map(({ id, name: title, steps, passed_steps_count }) => (
          <details key={id} className="group wrap-anywhere">
            <summary className="flex min-h-12 cursor-pointer list-none items-center gap-3">
              <span className="min-w-0 flex-1 font-semibold">{title}</span>
              <span className="flex-none text-muted text-sm">
                {passed_steps_count} de {steps.length}
              </span>
              <ChevronDown size={18} className="flex-none group-open:rotate-180" />
            </summary>
            <ol className="mb-3 grid grid-cols-1 gap-2">
              {steps.map(({ name, criterion, criterion_label, state, confirmation }, index) => (
                <li key={index} className="flex items-center justify-between gap-3">
                  <span className="min-w-0">
                    {index + 1}. {name}
                    <span className="block text-muted text-sm">
                      {criterion_label}
                      {state === "current" && " · Está acá"}
                    </span>
                  </span>
                  <ConfirmButton
                    what={`${name}, ${criterion_label}`}
                    isConfirmed={confirmation !== null}
                    confirm={() => confirming.step({ ladder_id: id, name, criterion })}
                  />
                </li>
              ))}
            </ol>
          </details>
        ))}
      </div>
    </Card>
  );
}
