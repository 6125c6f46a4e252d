import { useEffect } from "react";

/** Keeps the screen on. The browser lets go whenever the page is hidden, so it is asked again. */
export function useWakeLock() {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    const request = () => {
      if (document.visibilityState !== "visible") return;
      release();
      // Battery saving refuses it, and the workout goes on all the same.
      held = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, []);
}
