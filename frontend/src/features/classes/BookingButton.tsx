import type { BookingAnswer, MemberClass } from "@/shared/generated/types";
import { useSinglePress } from "@/shared/hooks/useSinglePress";
import { toast, toastError } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { useBooking } from "./api";

type Props = {
  of: MemberClass;
  /** The id of what names the class, where a screen has several. */
  describedBy?: string;
  className?: string;
};

/** It is never queued for later: only the server knows whether a place is left. */
export function BookingButton({ of: one, describedBy, className = "" }: Props) {
  const booking = useBooking(one.id);
  const { isBusy, press } = useSinglePress();
  const goes = one.booking === null;

  async function answer() {
    if (!navigator.onLine) return toastNoSignal(goes);
    if (!goes && !(await confirmLeaving(one))) return;
    try {
      toastAnswer(await booking.mutateAsync(goes));
    } catch (error) {
      toastError(goes ? "No pudimos anotarte" : "No pudimos sacarte de la clase", error);
    }
  }

  return (
    <button
      type="button"
      className={`btn ${goes ? "btn-primary" : ""} ${className}`}
      aria-describedby={describedBy}
      aria-disabled={isBusy}
      onClick={() => press(answer)}
    >
      {labelOf(one)}
    </button>
  );
}

function labelOf({ booking, free_places }: MemberClass) {
  if (booking) return "No voy";
  return free_places === 0 ? "Esperar lugar" : "Voy";
}

/** Asks only when saying "Voy" again would not undo it. */
async function confirmLeaving({ booking, free_places }: MemberClass) {
  if (free_places !== 0) return true;
  return confirm(
    booking === "waiting"
      ? {
          title: "¿Salir de la lista de espera?",
          description: "Si volvés a anotarte, entrás al final.",
          confirmLabel: "Salir de la lista",
        }
      : {
          title: "¿Dejar tu lugar?",
          description: "La clase está completa. Si hay alguien esperando, se queda con tu lugar.",
          confirmLabel: "Dejar mi lugar",
        },
  );
}

function toastAnswer({ status }: BookingAnswer) {
  if (status !== "waiting") return;
  toast({
    title: "Estás en la lista de espera",
    description:
      "La clase está completa. Si se libera un lugar para vos, te anotamos y te avisamos.",
  });
}

function toastNoSignal(goes: boolean) {
  toast({
    title: "Estás sin conexión",
    description: `${goes ? "No quedaste en la clase" : "No se guardó que no vas"}. Probá de nuevo cuando vuelva la señal.`,
    variant: "destructive",
  });
}
