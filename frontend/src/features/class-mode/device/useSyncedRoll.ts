import { useEffect, useMemo, useState } from "react";
import type { ClassPack } from "@/shared/generated/types";
import { outboxStore } from "@/shared/offline/classes/outbox";
import { syncRoll } from "@/shared/offline/classes/send";
import { type Owner, receive, receivedStore } from "@/shared/offline/classes/stores";
import { keepTrying } from "@/shared/offline/keep-trying";
import { withTaps } from "../roll/merge";
import { useStored } from "./useStored";

const POLL_MS = 10_000;
/** A row of faces is tapped in a burst, which goes in one request. */
const BURST_MS = 1000;

/** The server's roll with this phone's unsent taps over it, kept in step while there is signal. */
export function useSyncedRoll(owner: Owner, pack: ClassPack) {
  const outbox = useStored(outboxStore(owner));
  const stored = useStored(receivedStore(owner));
  // It stays on screen when an ended login takes it off the device.
  const [newest, setNewest] = useState({ roll: pack.roll, readAt: pack.read_at });
  if (stored && Date.parse(stored.readAt) > Date.parse(newest.readAt)) setNewest(stored);

  useEffect(() => receive(owner, pack), [owner, pack]);
  useEffect(() => keepTrying(() => syncRoll(owner), POLL_MS), [owner]);

  const lastTapAt = outbox?.taps.length && !outbox.refusal ? outbox.touchedAt : undefined;
  useEffect(() => {
    if (lastTapAt === undefined) return;
    const timer = setTimeout(() => navigator.onLine && syncRoll(owner), BURST_MS);
    return () => clearTimeout(timer);
  }, [owner, lastTapAt]);

  const taps = outbox?.taps;
  const roll = useMemo(() => withTaps(newest.roll, taps ?? []), [newest, taps]);
  return { roll, outbox, storedIds: newest.roll.marks.map(({ member_id }) => member_id) };
}
