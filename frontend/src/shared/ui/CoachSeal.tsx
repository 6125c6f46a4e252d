import { BadgeCheck } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { CoachSeal as Seal } from "@/shared/generated/types";

type Props = {
  seal: Seal;
  /** What was confirmed, when the seal does not stand beside it. */
  what?: string;
  className?: string;
};

/** The mark of a step or a record that a coach saw, with who and when. */
export function CoachSeal({ seal, what, className = "" }: Props) {
  return (
    <span className={`wrap-anywhere flex items-start gap-1.5 text-sm ${className}`}>
      <BadgeCheck size={18} className="mt-px flex-none text-primary" />
      <span className="min-w-0">
        {what && <span className="font-semibold">{what}. </span>}
        Confirmó {seal.coach_name ?? "el equipo"}, {formatDate(seal.seen_at)}
      </span>
    </span>
  );
}
