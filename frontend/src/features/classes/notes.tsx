// What a member should know before trusting the hours and the places on screen.

import { WifiOff } from "lucide-react";
import { wallClock } from "@/shared/dates";
import { useOnline } from "@/shared/offline/useOnline";

/** `hasFailed` is for a phone that believes that it has signal, and gets no answer. */
export function StaleNote({ hasFailed }: { hasFailed: boolean }) {
  if (useOnline() && !hasFailed) return null;
  return (
    <p
      role="status"
      className="mb-3 flex items-center gap-2.5 rounded-field bg-warning/10 px-3 py-2 font-medium text-sm text-warning"
    >
      <WifiOff size={20} /> Sin conexión: esto puede haber cambiado. Para anotarte o bajarte
      necesitás señal.
    </p>
  );
}

export function ZoneNote({ zone, now }: { zone: string; now: number }) {
  if (wallClock(new Date(now), zone) === wallClock(new Date(now))) return null;
  const city = zone.split("/").at(-1)?.replaceAll("_", " ");
  return (
    <p className="mt-3 text-muted text-sm">Los horarios están en la hora del club ({city}).</p>
  );
}
