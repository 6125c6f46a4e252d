import type { PersonalRecord } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { formatClock, MINUTES_FROM } from "@/shared/sets";

export function RecordValue({
  record,
  className = "text-2xl",
}: {
  record: PersonalRecord;
  className?: string;
}) {
  const { value, unit } = record;
  const inMinutes = unit === "seg" && Number.isInteger(value) && value >= MINUTES_FROM;
  const clockUnit = value < 3600 ? "min" : "h";
  return (
    <span className="whitespace-nowrap">
      <span className={`display ${className}`}>
        {inMinutes ? formatClock(value) : formatNumber(value)}
      </span>{" "}
      <span className="text-muted text-sm">{inMinutes ? clockUnit : unit}</span>
    </span>
  );
}
