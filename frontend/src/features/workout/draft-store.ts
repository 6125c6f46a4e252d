// Keeps a member's one workout in progress on the device, the same in every tab.

import { deviceStorage } from "@/shared/storage";
import type { Draft } from "./draft";

export type DraftStore = ReturnType<typeof createDraftStore>;

// Local storage, not IndexedDB: the write is over before the tap is, so closing the tab loses nothing.
export function createDraftStore(memberId: string) {
  const key = `workout:${memberId}`;
  const listeners = new Set<() => void>();
  let draft = deviceStorage.read<Draft>(key);
  let isStored = true;

  /** Memory is the only copy when the browser refuses to store. */
  function reread() {
    const stored = isStored ? deviceStorage.read<Draft>(key) : draft;
    if (JSON.stringify(stored) !== JSON.stringify(draft)) draft = stored;
    return draft;
  }

  return {
    get: () => draft,
    isStored: () => isStored,
    /** Starts from what is stored, which another tab may have changed. */
    update(change: (latest: Draft | null) => Draft | null) {
      draft = change(reread());
      if (draft) isStored = deviceStorage.write(key, draft);
      else deviceStorage.remove(key);
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void) {
      const follow = () => {
        reread();
        listener();
      };
      listeners.add(listener);
      addEventListener("storage", follow);
      addEventListener("pageshow", follow);
      return () => {
        listeners.delete(listener);
        removeEventListener("storage", follow);
        removeEventListener("pageshow", follow);
      };
    },
  };
}
