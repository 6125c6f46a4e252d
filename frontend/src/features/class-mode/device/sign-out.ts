// What signing out means for the rolls that are kept on this device.

import { countOf } from "@/shared/numbers";
import { outboxesOf } from "@/shared/offline/classes/outbox";
import { sendRolls } from "@/shared/offline/classes/send";

/** Sends what it can first. What is left is other people's data, so it cannot stay. */
export async function agreesToLoseRolls(memberId: string) {
  if (navigator.onLine) await sendRolls(memberId);
  const left = outboxesOf(memberId).map(({ outbox: { title, when, taps, problems } }) => {
    const changes = countOf(taps.length + problems.length, "cambio", "cambios");
    return `${changes} de ${title} (${when})`;
  });
  if (left.length === 0) return true;

  const { confirm } = await import("@/shared/ui/confirm");
  return confirm({
    title: "Tenés una lista sin enviar",
    description: `Si cerrás sesión perdés ${left.join(" y ")}, porque los datos de tus alumnos se borran de este dispositivo. Tu inicio muestra qué falta.`,
    confirmLabel: "Perderla y cerrar sesión",
    destructive: true,
  });
}
