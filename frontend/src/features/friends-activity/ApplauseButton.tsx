import { Hand } from "lucide-react";
import type { Feat, MemberSummary } from "@/shared/generated/types";
import { useSinglePress } from "@/shared/hooks/useSinglePress";
import { useApplause } from "./api";

/** Shows the tap at once, and goes back if the server refuses it. A double tap applauds. */
export function ApplauseButton({ feat, viewer }: { feat: Feat; viewer: MemberSummary }) {
  const applause = useApplause(feat.key, viewer);
  const { press } = useSinglePress();
  const isGiven = applause.isPending ? applause.variables : feat.applauded_by.length > 0;
  return (
    <button
      type="button"
      aria-label={`Aplaudir a ${feat.member.display_name}: ${feat.title}`}
      aria-pressed={isGiven}
      className={`btn flex-none px-3 ${isGiven ? "btn-primary" : "btn-outline"}`}
      // A failure has its own toast.
      onClick={() => press(() => applause.mutateAsync(!isGiven).catch(() => undefined))}
    >
      <Hand size={18} /> {isGiven ? "Aplaudiste" : "Aplaudir"}
    </button>
  );
}
