import { useSyncExternalStore } from "react";

const MINUTE_MS = 60_000;
const CHECK_MS = 5000;

function subscribe(listener: () => void) {
  const timer = setInterval(listener, CHECK_MS);
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

/** The phone's time, to the minute, so that a page left open or saved days ago keeps up. */
export function useMinute() {
  return useSyncExternalStore(subscribe, () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS);
}
