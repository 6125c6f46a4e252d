import { Ban, CircleCheck, Hourglass } from "lucide-react";
import type { MemberClass } from "@/shared/generated/types";
import { crowd, type Phase } from "./words";

const OWN = "flex items-center gap-1.5 font-semibold";

/** Whether the class stands, whether the member goes, and how full it is. */
export function Standing({ of: one, phase }: { of: MemberClass; phase: Phase }) {
  return (
    <div aria-live="polite" className="wrap-anywhere min-w-0 text-sm">
      {phase === "cancelled" ? (
        <>
          <p className={`${OWN} text-error`}>
            <Ban size={16} /> Cancelada
          </p>
          {one.cancellation_reason && <p>{one.cancellation_reason}</p>}
        </>
      ) : (
        <>
          {phase !== "over" && <OwnPlace of={one} phase={phase} />}
          <p className="text-muted">
            {{ open: crowd(one), running: "Ya empezó", over: "Ya terminó" }[phase]}
          </p>
        </>
      )}
    </div>
  );
}

function OwnPlace({ of: one, phase }: { of: MemberClass; phase: Phase }) {
  if (one.booking === null) return null;
  return one.booking === "booked" ? (
    <p className={`${OWN} text-success`}>
      <CircleCheck size={16} /> Tenés lugar
    </p>
  ) : (
    <p className={`${OWN} text-warning`}>
      <Hourglass size={16} />
      {phase === "open" ? `En espera: puesto\u00a0${one.waiting_position}` : "No se liberó lugar"}
    </p>
  );
}
