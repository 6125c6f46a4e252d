import { toastError } from "@/shared/toast";

/** Says whether it was copied. Plain HTTP has no clipboard, so a failure tells how to do it by hand. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toastError("No se pudo copiar", null, "Seleccioná el texto y copialo a mano.");
    return false;
  }
}
