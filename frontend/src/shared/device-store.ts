// One value on the device, the same in every tab.

import { deviceStorage } from "@/shared/storage";

export type DeviceStore<Value> = ReturnType<typeof createDeviceStore<Value>>;

// Local storage, not IndexedDB: the write is over before the tap is, so closing the tab loses nothing.
export function createDeviceStore<Value>(key: string) {
  const listeners = new Set<() => void>();
  let value = deviceStorage.read<Value>(key);
  let isStored = true;

  /** Memory is the only copy when the browser refuses to store. */
  function reread() {
    const stored = isStored ? deviceStorage.read<Value>(key) : value;
    if (JSON.stringify(stored) !== JSON.stringify(value)) value = stored;
    return value;
  }

  return {
    get: () => value,
    reread,
    isStored: () => isStored,
    /** Starts from what is stored, which another tab may have changed. */
    update(change: (latest: Value | null) => Value | null) {
      value = change(reread());
      if (value) isStored = deviceStorage.write(key, value);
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
