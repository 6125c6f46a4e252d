import { useEffect, useState } from "react";
import type { ClassPack } from "@/shared/generated/types";
import { keepTrying } from "@/shared/offline/keep-trying";
import { canSave, isSaved, saveClass } from "./save-class";

export type Saving = "saving" | "saved" | "unsaved";

/** Saves each new pack's page, and again if the copy goes missing. Says whether it opens offline. */
export function useSavedClass(pack: ClassPack) {
  const [saving, setSaving] = useState<Saving>(canSave() ? "saving" : "unsaved");
  useEffect(() => {
    if (!canSave()) return;
    const isHeld = () => isSaved(pack.class.id).catch(() => false);
    let isFresh = false;
    void isHeld().then((held) => {
      if (held || !navigator.onLine) setSaving(held ? "saved" : "unsaved");
    });
    return keepTrying(async () => {
      if (isFresh && (await isHeld())) return;
      isFresh = await saveClass(pack).then(
        () => true,
        () => false,
      );
      setSaving((await isHeld()) ? "saved" : "unsaved");
    });
  }, [pack]);
  return saving;
}
