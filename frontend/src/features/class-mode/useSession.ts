import { useMemo } from "react";
import type { ClassPack, RollLadder } from "@/shared/generated/types";
import { useDomain } from "@/shared/hooks/useDomain";
import { partsOf } from "./clock/parts";
import { scaledRows } from "./groups/versions";

export type Session = ReturnType<typeof useSession>;

/** The class's session, planned by the domain as workout mode's is. Empty until that loads. */
export function useSession({ session, guides }: ClassPack, ladder: RollLadder | undefined) {
  const domain = useDomain();
  return useMemo(() => {
    const plan = session && domain?.planSession(session.exercises, [], guides);
    const plans = plan?.exercises ?? [];
    const parts = plan ? partsOf(plan) : [];
    return { domain, plans, parts, scaled: scaledRows(ladder, plans, guides) };
  }, [domain, session, guides, ladder]);
}
