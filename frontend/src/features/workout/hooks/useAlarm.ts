import { useEffect } from "react";
import { LATE_MS, signal } from "@/shared/clock/signal";

export function useAlarm(at: number | null, tune: Parameters<typeof signal>[0]) {
  useEffect(() => {
    if (at === null || at <= Date.now()) return;
    // Timeouts stop while a phone sleeps, so the clock is asked instead.
    const timer = setInterval(() => {
      const late = Date.now() - at;
      if (late < 0) return;
      clearInterval(timer);
      if (late < LATE_MS) signal(tune);
    }, 100);
    return () => clearInterval(timer);
  }, [at, tune]);
}
