// Sends a member's waiting completions. The server ignores a repeat, so a lost answer is harmless.

import { ApiError, api, networkError } from "@/shared/api/client";
import type { CompletionReceipt, Me, NewCompletion } from "@/shared/generated/types";
import {
  type CompletionTarget,
  completionPath,
  type Delivery,
  discard,
  type QueuedCompletion,
  readQueue,
  setDelivery,
} from "./queue";

const TIMEOUT_MS = 15_000;
const KEEP_SENT_MS = 7 * 24 * 60 * 60 * 1000;

export function putCompletion(target: CompletionTarget, body: NewCompletion) {
  return inTime((signal) => api.put<CompletionReceipt>(completionPath(target), body, { signal }));
}

export function deliveryOf({
  points,
  conflicting_workout_id: workoutId,
}: CompletionReceipt): Delivery {
  return workoutId === undefined
    ? { state: "sent", points, sentAt: Date.now() }
    : { state: "conflict", points, workoutId };
}

/** Says how many were delivered. What meets a passing fault stays waiting. */
export async function sendQueue(memberId: string): Promise<number> {
  const send = () => sendWaiting(memberId);
  return navigator.locks ? await navigator.locks.request("valka:queue", send) : send();
}

async function sendWaiting(memberId: string) {
  let delivered = 0;
  for (const entry of await readQueue(memberId)) {
    const { delivery } = entry;
    if (delivery.state === "sent" && Date.now() - delivery.sentAt > KEEP_SENT_MS)
      await discard(entry);
    if (delivery.state !== "waiting") continue;
    try {
      if (await deliver(entry)) delivered += 1;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) await setDelivery(entry, { state: "waiting", needsSignIn: true });
      // One completion that breaks the server must not hold back the others.
      if (error.status !== 500) break;
    }
  }
  return delivered;
}

async function deliver(entry: QueuedCompletion) {
  await confirmLogin(entry.memberId);
  try {
    await setDelivery(entry, deliveryOf(await putCompletion(entry.target, entry.body)));
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // The refusal stands only if it was given to this member.
    await confirmLogin(entry.memberId);
    await setDelivery(entry, { state: "refused", reason: error.message });
    return false;
  }
}

function isRefusal(error: unknown): error is ApiError {
  return (
    error instanceof ApiError && !error.isTemporary && error.status !== 401 && error.status !== 408
  );
}

/** A page may outlive its login, and the cookie may by now be someone else's. */
async function confirmLogin(memberId: string) {
  const me = await inTime((signal) => api.get<Me>("/api/me", { signal }));
  if (me.id !== memberId) throw new ApiError(401, "unauthorized", "Debes iniciar sesión.");
}

/** With one bar of signal a request neither ends nor fails. */
async function inTime<T>(request: (signal: AbortSignal) => Promise<T>) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await request(signal);
  } catch (error) {
    throw signal.aborted ? networkError() : error;
  }
}
