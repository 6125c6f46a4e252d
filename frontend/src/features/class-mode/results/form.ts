import type { ReactNode } from "react";
import type { Domain } from "@/shared/domain";
import type { RollResult } from "@/shared/generated/types";
import type { Tap } from "@/shared/offline/classes/outbox";

export type Outcome = Pick<RollResult, "sets" | "score"> & { confirmations?: Tap[] };

/** What the form of each kind of result is given. */
export type ResultForm = {
  domain: Domain;
  /** The result that it corrects. */
  earlier: RollResult | undefined;
  actions: ReactNode;
  /** Takes the result, or the message that says what is wrong with it. */
  onSave: (outcome: Outcome | string) => void;
};
