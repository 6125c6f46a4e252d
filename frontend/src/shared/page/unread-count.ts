// Writes the unread messages, friend requests and notifications into the navigation. No React: it
// runs on every page.

import { api } from "@/shared/api/client";
import type { UnreadMessages } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";

const POLL_MS = 20_000;

let lastAsked = 0;

export async function refreshUnreadCount() {
  if (document.hidden || !navigator.onLine) return;
  const turn = ++lastAsked;
  // After a failure the last count stays until the next poll.
  const unread = await api.get<UnreadMessages>("/api/unread-messages").catch(() => undefined);
  // A slow answer must not bring back a count from before something was read.
  if (!unread || turn !== lastAsked) return;
  const { count, friend_requests: requests, notifications } = unread;
  const words = [
    count && countOf(count, "mensaje sin leer", "mensajes sin leer"),
    requests && countOf(requests, "solicitud de amistad", "solicitudes de amistad"),
  ];
  show("messages", count, `${count} sin leer`);
  show("requests", requests, `${requests} sin responder`);
  show("notifications", notifications, countOf(notifications, "nueva", "nuevas"));
  show("all", count + requests, words.filter(Boolean).join(" y "));
}

function show(kind: string, count: number, label: string) {
  for (const badge of document.querySelectorAll<HTMLElement>(`[data-unread-count=${kind}]`)) {
    badge.textContent = count > 99 ? "99+" : String(count);
    badge.ariaLabel = label;
    badge.hidden = count === 0;
  }
}

export function watchUnreadCount() {
  void refreshUnreadCount();
  setInterval(refreshUnreadCount, POLL_MS);
  document.addEventListener("visibilitychange", refreshUnreadCount);
  // From the profile, the link to the requests loads no page, so its menu would stay open.
  for (const link of document.querySelectorAll(".popup-menu a[href*='#']"))
    link.addEventListener("click", () => link.closest("details")?.removeAttribute("open"));
}
