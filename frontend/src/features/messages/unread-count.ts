// Writes the number of unread messages into the navigation. No React: it runs on every page.

import { api } from "@/shared/api/client";
import type { UnreadMessages } from "@/shared/generated/types";

const POLL_MS = 20_000;

export async function refreshUnreadCount() {
  if (document.hidden || !navigator.onLine) return;
  // After a failure the last count stays until the next poll.
  const unread = await api.get<UnreadMessages>("/api/unread-messages").catch(() => undefined);
  if (!unread) return;
  for (const badge of document.querySelectorAll<HTMLElement>("[data-unread-count]")) {
    badge.textContent = unread.count > 99 ? "99+" : String(unread.count);
    badge.hidden = unread.count === 0;
  }
}

export function watchUnreadCount() {
  void refreshUnreadCount();
  setInterval(refreshUnreadCount, POLL_MS);
  document.addEventListener("visibilitychange", refreshUnreadCount);
}
