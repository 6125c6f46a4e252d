import type { PersonalRecord } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";

export function RecordValue({
  record,
  className = "text-2xl",
}: {
  record: PersonalRecord;
  className?: string;
}) {
  return (
    <span className="whitespace-nowrap">
      <span className={`display ${className}`}>{formatNumber(record.value)}</span>{" "}
      <span className="text-muted text-sm">{record.unit}</span>
    </span>
  );
}
