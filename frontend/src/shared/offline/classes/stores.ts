// What local storage holds of each class that a coach opened, under `kind:coach:class`.

import { createDeviceStore, type DeviceStore } from "@/shared/device-store";
import type { Roll, RollClass } from "@/shared/generated/types";
import { deviceStorage } from "@/shared/storage";

/** The unsent taps; the server's roll; the day's groups; the clock. */
const KINDS = ["class-outbox", "class-roll", "class-groups", "class-clock"] as const;
export type Kind = (typeof KINDS)[number];

/** One coach's copy of one class. */
export type Owner = { memberId: string; classId: number };

const DAY_MS = 24 * 60 * 60 * 1000;

// One of each per tab, so that a screen hears what the sender changes.
const stores = new Map<string, DeviceStore<unknown>>();

export function classStore<Value>(kind: Kind, { memberId, classId }: Owner) {
  const key = `${kind}:${memberId}:${classId}`;
  const store = stores.get(key) ?? createDeviceStore<unknown>(key);
  stores.set(key, store);
  return store as DeviceStore<Value>;
}

export function ownersOf(kind: Kind): Owner[] {
  return [...new Set([...deviceStorage.keys(), ...stores.keys()])].flatMap((key) => {
    const [found, memberId = "", classId] = key.split(":");
    const owner = { memberId, classId: Number(classId) };
    return found === kind && classStore(kind, owner).reread() ? owner : [];
  });
}

/** A day after the class, or after now if it is over, and never more than a week from now. */
export function expiryOf({ starts_at, minutes }: RollClass, now = Date.now()) {
  const endsAt = Date.parse(starts_at) + minutes * 60_000;
  return Math.min(Math.max(endsAt, now) + DAY_MS, now + 7 * DAY_MS);
}

/** The roll as the server last gave it. `readAt` is by the server's clock. */
export type Received = { roll: Roll; readAt: string; expiresAt: number };

export const receivedStore = (owner: Owner) => classStore<Received>("class-roll", owner);

type Answer = { class: RollClass; roll: Roll; read_at: string };

/** A saved page, or a slow answer, never takes the place of a newer roll. */
export function receive(owner: Owner, { roll, read_at: readAt, ...answer }: Answer) {
  receivedStore(owner).update((held) =>
    held && Date.parse(held.readAt) >= Date.parse(readAt)
      ? held
      : { roll, readAt, expiresAt: expiryOf(answer.class) },
  );
}
