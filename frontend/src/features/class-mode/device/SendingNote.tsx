import { CloudCheck, CloudUpload, TriangleAlert, WifiOff } from "lucide-react";
import { countOf } from "@/shared/numbers";
import type { Outbox } from "@/shared/offline/classes/outbox";
import { useOnline } from "@/shared/offline/useOnline";
import type { Saving } from "./useSavedClass";

const SAVING = {
  saving: "Guardando la clase…",
  saved: "Abre sin señal",
  unsaved: "No abre sin señal",
};

type Props = { outbox: Outbox | null; isStored: boolean; saving: Saving };

/** One line, always of one height, so that no face moves under a finger. */
export function SendingNote({ outbox, isStored, saving }: Props) {
  const isOnline = useOnline();
  const { icon: Icon, colour, text } = describe();

  function describe() {
    const count = outbox?.taps.length ?? 0;
    const failed = { icon: TriangleAlert, colour: "text-error" };
    if (count === 0) {
      if (outbox?.problems.length) return { ...failed, text: "Algo no se guardó" };
      const text = `Todo enviado · ${SAVING[saving]}`;
      return { icon: isOnline ? CloudCheck : WifiOff, colour: "text-muted", text };
    }
    const changes = countOf(count, "cambio", "cambios");
    if (!isStored) return { ...failed, text: `${changes} sin guardar: no cierres la página` };
    if (outbox?.refusal) return { ...failed, text: `No se pudo enviar: ${changes}` };
    if (outbox?.needsSignIn) return { ...failed, text: `Iniciá sesión para enviar ${changes}` };
    const text = `Guardado en el teléfono · ${changes} por enviar`;
    return { icon: isOnline ? CloudUpload : WifiOff, colour: "text-warning", text };
  }

  return (
    <p role="status" className={`flex h-5 items-center gap-1.5 font-medium text-xs ${colour}`}>
      <Icon size={16} /> <span className="truncate">{text}</span>
    </p>
  );
}
