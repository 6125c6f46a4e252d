import { useMemo, useSyncExternalStore } from "react";
import { createDraftStore } from "../draft-store";

export function useDraft(memberId: string) {
  const store = useMemo(() => createDraftStore(memberId), [memberId]);
  return [useSyncExternalStore(store.subscribe, store.get), store] as const;
}
