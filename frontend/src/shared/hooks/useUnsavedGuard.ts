// Keeps typed text from being lost to a stray click or a closed tab.

import { useEffect } from "react";
import { confirm } from "@/shared/ui/confirm";

export const mayDiscard = () =>
  confirm({
    title: "¿Descartar los cambios?",
    description: "Lo que escribiste todavía no se guardó.",
    confirmLabel: "Descartar",
    cancelLabel: "Seguir editando",
    destructive: true,
  });

/** Gives a function that says whether to go on, asking first if there are unsaved changes. */
export function useUnsavedGuard(hasChanges: boolean) {
  useEffect(() => {
    if (!hasChanges) return;
    const ask = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasChanges]);

  return async () => !hasChanges || mayDiscard();
}

/** Closes a form, asking first if it holds unsaved changes. */
export function useGuardedClose(hasChanges: boolean, onClose: () => void) {
  const mayLeave = useUnsavedGuard(hasChanges);
  return async () => {
    if (await mayLeave()) onClose();
  };
}
