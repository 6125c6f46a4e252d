import { useSyncExternalStore } from "react";
import type { DeviceStore } from "@/shared/device-store";

export function useStored<Value>(store: DeviceStore<Value>) {
  return useSyncExternalStore(store.subscribe, store.get);
}
