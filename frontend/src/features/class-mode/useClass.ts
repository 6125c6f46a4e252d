// Everything that class mode's screens show, and the ways to change it.

import { useCallback, useEffect, useMemo } from "react";
import type { ClassPack } from "@/shared/generated/types";
import { addTaps, type Tap } from "@/shared/offline/classes/outbox";
import { classStore } from "@/shared/offline/classes/stores";
import { usePack } from "./api";
import { useStored } from "./device/useStored";
import { useSyncedRoll } from "./device/useSyncedRoll";
import { groupsOf } from "./groups/groups";
import { attendeesOf, type Member } from "./roll/attendees";

/** What the coach arranged for the day. It stays on their phone. */
type Day = {
  /** Null for no ladder. Until one is chosen it is the session's. */
  ladderId?: number | null;
  /** By ladder and attendee, the step that they were moved to. */
  moves?: Record<number, Record<string, number>>;
  /** Walk-ins that only the server's search knew. */
  found?: Member[];
};

export type Class = ReturnType<typeof useClass>;

export function useClass(first: ClassPack) {
  const { data: pack, refetch } = usePack(first);
  const owner = useMemo(
    () => ({ memberId: first.member_id, classId: first.class.id }),
    [first.member_id, first.class.id],
  );
  const { roll, outbox, storedIds } = useSyncedRoll(owner, pack);
  const dayStore = classStore<Day>("class-groups", owner);
  const { ladderId = pack.day_ladder_id, moves, found }: Day = useStored(dayStore) ?? {};

  // Once the server has a walk-in, its pack has their face, pain flag and contact.
  const strangers = storedIds.filter((id) => !pack.people.some((one) => one.id === id)).join();
  useEffect(() => {
    if (strangers && navigator.onLine) void refetch();
  }, [strangers, refetch]);

  const attendees = useMemo(() => attendeesOf(pack, found ?? [], roll), [pack, found, roll]);
  const ladder = pack.ladders.find(({ id }) => id === ladderId);
  const grouping = useMemo(
    () => groupsOf(ladder, attendees, ladder && moves?.[ladder.id]),
    [ladder, attendees, moves],
  );
  const tap = useCallback(
    (...taps: Tap[]) => addTaps(owner, pack.class, taps),
    [owner, pack.class],
  );
  const arrange = (change: (day: Day) => Day) =>
    dayStore.update((day) => ({ ...day, ...change(day ?? {}) }));

  return {
    owner,
    pack,
    roll,
    outbox,
    attendees,
    ladder,
    ...grouping,
    tap,
    chooseLadder: (id: number | null) => arrange(() => ({ ladderId: id })),
    move(key: string, step: number) {
      if (!ladder) return;
      arrange((day) => ({
        moves: { ...day.moves, [ladder.id]: { ...day.moves?.[ladder.id], [key]: step } },
      }));
    },
    remember: (member: Member) => arrange((day) => ({ found: [...(day.found ?? []), member] })),
  };
}
