// A coach's taps in one class, kept until the server has settled them. Each says how one thing ends
// up, so only the latest of each is kept and a repeat is harmless.

import type {
  RollClass,
  RollConfirmation,
  RollGuest,
  RollMark,
  RollProblem,
  RollResult,
} from "@/shared/generated/types";
import { classStore, type Owner, ownersOf } from "./stores";

export type Tap =
  | { list: "marks"; item: RollMark }
  | { list: "guests"; item: RollGuest }
  | { list: "results"; item: RollResult }
  | { list: "confirmations"; item: RollConfirmation };

/** With its tap, so that the coach can still read what they had logged. */
export type Problem = RollProblem & { tap?: Tap };

export type Outbox = {
  title: string;
  when: string;
  startsAt: string;
  touchedAt: number;
  /** Oldest first. */
  taps: Tap[];
  /** What the server would not store, until the coach has read it. */
  problems: Problem[];
  /** Why it would take nothing at all. The taps stay until the coach retries or discards them. */
  refusal?: string;
  needsSignIn?: boolean;
};

export const outboxStore = (owner: Owner) => classStore<Outbox>("class-outbox", owner);

export function outboxesOf(memberId: string) {
  return ownersOf("class-outbox").flatMap((owner) => {
    const outbox = owner.memberId === memberId && outboxStore(owner).get();
    return outbox ? { owner, outbox } : [];
  });
}

/** As the server names it in a problem. */
export function keyOf({ list, item }: Tap) {
  if (list === "marks") return item.member_id;
  return list === "guests" ? item.name : item.id;
}

export function addTaps(owner: Owner, taught: RollClass, taps: Tap[]) {
  const isReplaced = (old: Tap) =>
    taps.some((tap) => tap.list === old.list && keyOf(tap) === keyOf(old));
  outboxStore(owner).update((held) => ({
    problems: [],
    ...held,
    title: taught.title,
    when: taught.when,
    startsAt: held?.startsAt ?? taught.starts_at,
    touchedAt: Date.now(),
    taps: [...(held?.taps.filter((old) => !isReplaced(old)) ?? []), ...taps],
  }));
}

/** Does nothing once it is gone, and removes it when nothing is left in it. */
export function changeOutbox(owner: Owner, change: (held: Outbox) => Partial<Outbox>) {
  outboxStore(owner).update((held) => {
    const next = held && { ...held, ...change(held) };
    return next && next.taps.length + next.problems.length > 0 ? next : null;
  });
}

/** Takes out just what was sent: a tap made meanwhile differs from it, and stays. */
export function settle(owner: Owner, sent: Tap[], problems: RollProblem[]) {
  const settled = new Set(sent.map((tap) => JSON.stringify(tap)));
  changeOutbox(owner, (held) => ({
    taps: held.taps.filter((tap) => !settled.has(JSON.stringify(tap))),
    problems: [
      ...held.problems.filter((old) => !problems.some(({ key }) => key === old.key)),
      ...problems.map((one) => ({ ...one, tap: sent.find((tap) => keyOf(tap) === one.key) })),
    ],
    refusal: undefined,
    needsSignIn: undefined,
  }));
}
