// Finished workouts, kept in IndexedDB until the server has them. Each belongs to one member.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { NewCompletion } from "@/shared/generated/types";

/** One session of one attempt: what the server completes only once. */
export type CompletionTarget = { enrollmentId: number; attempt: number; sessionId: number };

/** A workout that completes no session. The server stores it once, under this uuid. */
export type OwnTarget = { ownId: string } & { [Key in keyof CompletionTarget]?: undefined };

export type WorkoutTarget = CompletionTarget | OwnTarget;

export const isOwn = (target: WorkoutTarget): target is OwnTarget => "ownId" in target;

export type Effort = { rpe: number; notes: string };

export type Delivery =
  | { state: "waiting"; needsSignIn?: boolean }
  // Without `isFinal` it was refused as a completion only, and is sent again.
  | { state: "refused"; reason: string; isFinal?: boolean }
  // The session is completed, but with the sets of another device. The member chooses.
  | { state: "conflict"; points: number; workoutId: number }
  // Kept for a while, because a page saved earlier still shows the session as not done.
  | { state: "sent"; points: number; sentAt: number }
  // It could not count as a completion. Kept until the member has read why.
  | { state: "free"; reason: string; sentAt: number };

export type QueuedCompletion = {
  memberId: string;
  target: WorkoutTarget;
  title: string;
  body: NewCompletion & { completed_at: string };
  delivery: Delivery;
};

interface Schema extends DBSchema {
  completions: { key: [string, string]; value: QueuedCompletion };
}

const CHANNEL = "valka:queue";
/** Safari lets a tab that it froze in the middle of a write block the database without end. */
const WAIT_LIMIT_MS = 10_000;

export function completionPath(target: WorkoutTarget) {
  if (isOwn(target)) return `/api/free-workouts/${target.ownId}`;
  const { enrollmentId, attempt, sessionId } = target;
  return `/api/enrollments/${enrollmentId}/attempts/${attempt}/completions/${sessionId}`;
}

export function isSameTarget(one: WorkoutTarget, other: WorkoutTarget) {
  return completionPath(one) === completionPath(other);
}

/** Oldest first, which is the order in which they are sent. */
export async function readQueue(memberId: string) {
  const own = IDBKeyRange.bound([memberId], [memberId, []]);
  const [entries] = await withDatabase((database) => {
    const transaction = database.transaction("completions");
    const all = transaction.store.getAll(own);
    // Safari keeps a page for Back with its transactions open, and the next page cannot write.
    transaction.commit();
    return Promise.all([all, transaction.done]);
  });
  return entries.sort((a, b) => a.body.completed_at.localeCompare(b.body.completed_at));
}

/** Whether the server has nothing of it, or not its sets. */
export function isUnsent({ delivery }: QueuedCompletion) {
  return delivery.state !== "sent" && delivery.state !== "free";
}

/** Whether its session is to be shown as done. */
export function ticksSession({ delivery }: QueuedCompletion) {
  return delivery.state !== "refused" && delivery.state !== "free";
}

/** Each report of a session is kept apart, by its `client_id`. The server joins them. */
export async function enqueue(completion: Omit<QueuedCompletion, "delivery">) {
  await change(completion, () => ({ ...completion, delivery: { state: "waiting" } }));
  // Without this a browser may evict the queue when space runs short.
  void navigator.storage?.persist?.();
}

/** Does nothing when the entry was discarded meanwhile. */
export function setDelivery(entry: QueuedCompletion, delivery: Delivery) {
  return change(entry, (held) => held && { ...held, delivery });
}

export function discard(entry: QueuedCompletion) {
  return change(entry, () => undefined);
}

/** An entry with no `client_id` is stored under its path alone. */
export function keyOf({ target, body }: Pick<QueuedCompletion, "target" | "body">) {
  return [completionPath(target), body.client_id].filter(Boolean).join("#");
}

/** Hears of changes made by any tab, this one included. Returns how to stop. */
export function watchQueue(listener: () => void) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}

/** Reads and writes in one transaction, so that two tabs cannot undo each other. */
async function change(
  entry: Omit<QueuedCompletion, "delivery">,
  update: (held: QueuedCompletion | undefined) => QueuedCompletion | undefined,
) {
  const key: [string, string] = [entry.memberId, keyOf(entry)];
  await withDatabase(async (database) => {
    const transaction = database.transaction("completions", "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    // Until the read is answered it cannot commit, so a page that is left gives it up.
    const abort = () => transaction.abort();
    addEventListener("pagehide", abort);
    const read = store.get(key).finally(() => removeEventListener("pagehide", abort));
    const written = read.then(async (held) => {
      const next = update(held);
      const request = next ? store.put(next, key) : store.delete(key);
      transaction.commit();
      await request;
    });
    await Promise.all([written, done]);
  });
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** A write that ends after it was given up on does no harm: the server ignores a repeat. */
function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>) {
  return new Promise<T>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB is blocked")), WAIT_LIMIT_MS);
    withConnection(use)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** A connection per use: Safari drops one that stays open while the phone is locked. */
async function withConnection<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>) {
  const database = await openDB<Schema>("valka", 1, {
    upgrade: (created) => created.createObjectStore("completions"),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}
