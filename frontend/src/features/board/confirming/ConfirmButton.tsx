import { BadgeCheck } from "lucide-react";
import { sealOf } from "@/shared/confirmations";
import type { PersonalRecord } from "@/shared/generated/types";
import { useSinglePress } from "@/shared/hooks/useSinglePress";
import { describeMark } from "@/shared/sets";
import { toast, toastError } from "@/shared/toast";
import { useConfirmations, useConfirming } from "./api";

type Props = { what: string; isConfirmed: boolean; confirm: () => Promise<unknown> };

/** One tap. Once confirmed it is no longer a button, so a second tap does nothing. */
export function ConfirmButton({ what, isConfirmed, confirm }: Props) {
  const { isBusy, press } = useSinglePress();
  if (isConfirmed) {
    return (
      <span className="flex min-h-11 flex-none items-center gap-1 font-semibold text-primary text-sm">
        <BadgeCheck size={18} /> Confirmado
      </span>
    );
  }
  const send = () =>
    confirm().then(
      () => toast({ title: "Confirmado", description: what }),
      (error) => toastError("No se pudo confirmar", error),
    );
  return (
    <button
      type="button"
      aria-label={`Confirmar ${what}`}
      aria-disabled={isBusy}
      className="btn btn-outline flex-none px-3"
      onClick={() => press(send)}
    >
      Confirmar
    </button>
  );
}

/** It sends the value on screen, whatever the athlete has made of that record since. */
export function ConfirmRecord({
  athleteId,
  record,
}: {
  athleteId: string;
  record: PersonalRecord;
}) {
  const confirmed = useConfirmations(athleteId).data?.records ?? [];
  const confirming = useConfirming(athleteId);
  const { type, value, unit } = record;
  return (
    <ConfirmButton
      what={`${type}, ${describeMark(value, unit)}`}
      isConfirmed={sealOf(record, confirmed) !== undefined}
      confirm={() => confirming.record({ type, value, unit })}
    />
  );
}
