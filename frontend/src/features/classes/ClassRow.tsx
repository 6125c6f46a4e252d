import { ChevronRight } from "lucide-react";
import { useId } from "react";
import { formatTime } from "@/shared/dates";
import type { MemberClass } from "@/shared/generated/types";
import { BookingButton } from "./BookingButton";
import { Standing } from "./Standing";
import { dayLabel, phaseOf } from "./words";

type Props = { of: MemberClass; zone: string; now: number; showsDay?: boolean };

export function ClassRow({ of: one, zone, now, showsDay = false }: Props) {
  const nameId = useId();
  const phase = phaseOf(one, now);
  return (
    <li className="grid grid-cols-1 gap-2 py-3 first:pt-0 last:pb-0">
      <a id={nameId} href={`/classes/${one.id}`} className="group flex min-h-11 items-center gap-3">
        <span className="flex-none">
          <span className={showsDay ? "block font-semibold text-muted text-xs" : "sr-only"}>
            {dayLabel(one, zone, now)}{" "}
          </span>
          <span className={`display text-3xl ${one.is_cancelled ? "text-muted line-through" : ""}`}>
            {formatTime(one.starts_at, zone)}
          </span>
        </span>
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className="block font-semibold leading-snug group-hover:text-primary">
            {one.title}
          </span>
          <span className="block text-muted text-sm">
            {one.place}
            {one.coach_name && ` · con\u00a0${one.coach_name}`}
          </span>
        </span>
        <ChevronRight size={20} className="text-muted" />
      </a>
      <div className="flex items-center justify-between gap-3">
        <Standing of={one} phase={phase} />
        {phase === "open" && (
          <BookingButton of={one} describedBy={nameId} className="min-w-24 flex-none" />
        )}
      </div>
    </li>
  );
}
