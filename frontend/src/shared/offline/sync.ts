// Keeps the queue moving while any page of the app is open. iOS has no Background Sync.

import { hasSavedPages, savePages } from "./save-pages";
import { sendQueue } from "./send";

// A phone that regains signal often reports no `online` event.
const RETRY_MS = 15_000;

let passes = 0;

export function startOfflineSupport(memberId: string) {
  if (import.meta.env.PROD) void install();
  const retry = () => {
    if (passes === 0 && document.visibilityState === "visible") void sync(memberId);
  };
  addEventListener("online", () => void sync(memberId));
  document.addEventListener("visibilitychange", retry);
  setInterval(retry, RETRY_MS);
  void sync(memberId);
}

export async function sync(memberId: string) {
  passes += 1;
  try {
    if (navigator.onLine && (await sendQueue(memberId)) > 0) void savePages();
  } catch {
    // Storage that cannot be opened holds no queue.
  } finally {
    passes -= 1;
  }
}

async function install() {
  await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
  // The dashboard saves the pages itself, each time that its data changes.
  if (location.pathname !== "/dashboard" && !(await hasSavedPages())) await savePages();
}
