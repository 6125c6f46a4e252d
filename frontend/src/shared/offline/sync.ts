// Keeps the queue moving while any page of the app is open.

import { keepTrying } from "./keep-trying";
import { hasSavedPages, savePages } from "./save-pages";
import { sendQueue } from "./send";

export function startOfflineSupport(memberId: string) {
  if (import.meta.env.PROD) void install();
  keepTrying(() => sync(memberId));
}

export async function sync(memberId: string) {
  try {
    if (navigator.onLine && (await sendQueue(memberId)) > 0) void savePages();
  } catch {
    // Storage that cannot be opened holds no queue.
  }
}

async function install() {
  await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  // The dashboard saves the pages itself, each time that its data changes.
  if (location.pathname !== "/dashboard" && !(await hasSavedPages())) await savePages();
}
