import { useEffect } from "react";
import { allowSound } from "./signal";

/**
 * Keeps the screen on and the sound ready. A phone takes both away whenever the page is hidden, and
 * an iPhone may give them back only during a tap, so each tap asks again.
 */
export function useAwakePhone() {
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    let isOver = false;
    const isHeld = () => lock?.released === false;

    async function keepScreenOn() {
      if (document.visibilityState !== "visible" || isHeld()) return;
      // Battery saving refuses it, and the workout goes on all the same.
      const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (isOver || isHeld()) await granted?.release();
      else lock = granted;
    }

    function wake() {
      void keepScreenOn();
      allowSound();
    }

    void keepScreenOn();
    document.addEventListener("click", wake, true);
    document.addEventListener("visibilitychange", wake);
    return () => {
      isOver = true;
      document.removeEventListener("click", wake, true);
      document.removeEventListener("visibilitychange", wake);
      void lock?.release();
    };
  }, []);
}
