// What deleting an account means for the training that is kept on this device.

import { updateChanges } from "@/shared/offline/changes";
import { forgetClasses } from "@/shared/offline/classes/forget";
import { forgetSavedPages } from "@/shared/offline/pages-cache";
import { discard, readQueue } from "@/shared/offline/queue";
import { createDraftStore } from "./draft-store";

/** Unlike signing out, it drops unsent work too: nobody is left to send it. */
export async function forgetMember(memberId: string) {
  await forgetSavedPages();
  await forgetClasses(memberId);
  updateChanges(memberId, () => []);
  createDraftStore(memberId).update(() => null);
  const queue = await readQueue(memberId).catch(() => []);
  await Promise.allSettled(queue.map(discard));
}
