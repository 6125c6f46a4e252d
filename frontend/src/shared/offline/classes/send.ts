// Sends a coach's taps, and brings back the roll with those of the other coaches.

import { ApiError, api } from "@/shared/api/client";
import type { RollReceipt } from "@/shared/generated/types";
import { confirmLogin, isRefusal, withTimeout } from "../deliver";
import { forgetAthletes } from "./forget";
import { changeOutbox, outboxesOf, outboxStore, settle, type Tap } from "./outbox";
import { type Owner, receive, receivedStore } from "./stores";

/** Well under the server's limits of 500 items a list and 256 KB a request. */
const MAX_TAPS = 200;
const MAX_CHARACTERS = 100_000;

export const rollPath = (classId: number) => `/api/admin/classes/${classId}/roll`;

/** For any page. Says how many of the taps the server would not store. */
export async function sendRolls(memberId: string) {
  let unstored = 0;
  for (const { owner, outbox } of outboxesOf(memberId)) {
    if (outbox.taps.length > 0 && !outbox.refusal) unstored += await exchange(owner, false);
  }
  return unstored;
}

/** For the class on screen, which asks for the roll even with nothing to send. */
export const syncRoll = (owner: Owner) => exchange(owner, true);

async function exchange(owner: Owner, isOnScreen: boolean): Promise<number> {
  const send = () => sendAll(owner, isOnScreen);
  return navigator.locks ? await navigator.locks.request("valka:rolls", send) : send();
}

/** What meets a passing fault stays waiting. */
async function sendAll(owner: Owner, isOnScreen: boolean) {
  const store = outboxStore(owner);
  const due = () => (store.reread()?.refusal ? [] : firstBatch(store.get()?.taps ?? []));
  let unstored = 0;
  let taps = due();
  if (taps.length === 0 && !isOnScreen) return 0;
  try {
    await confirmLogin(owner.memberId);
    do {
      const receipt = await put(owner.classId, taps, store.get()?.startsAt);
      if (isOnScreen || receivedStore(owner).reread()) receive(owner, receipt);
      if (taps.length > 0) settle(owner, taps, receipt.problems);
      unstored += receipt.problems.length;
      taps = due();
    } while (taps.length > 0);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401) {
      changeOutbox(owner, () => ({ needsSignIn: true }));
    } else if (isRefusal(error) && taps.length > 0) {
      changeOutbox(owner, () => ({ refusal: error.message }));
      unstored += taps.length;
    }
    if (error.status === 401 || error.status === 403) await forgetAthletes(owner.memberId);
  }
  return unstored;
}

function firstBatch(taps: Tap[]) {
  let characters = 0;
  return taps.slice(0, MAX_TAPS).filter((tap, index) => {
    characters += JSON.stringify(tap).length;
    return index === 0 || characters <= MAX_CHARACTERS;
  });
}

function put(classId: number, taps: Tap[], starts_at: string | undefined) {
  const lists: Partial<Record<Tap["list"], Tap["item"][]>> = {};
  for (const { list, item } of taps) lists[list] = [...(lists[list] ?? []), item];
  const body = { sent_at: new Date().toISOString(), starts_at, ...lists };
  return withTimeout((signal) => api.put<RollReceipt>(rollPath(classId), body, { signal }));
}
