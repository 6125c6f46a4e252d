// The service worker's part: shows each push, opens its page, and keeps the subscription alive.

import type { PushKey } from "../generated/types";
import { KEY_PATH, SUBSCRIPTION_PATH, subscribe } from "./subscribe";
import { isTraining, type Tap } from "./tap";

/** As `src/models/notifications/delivery/pushing.rs` writes it. */
type Payload = { title: string; text: string; path: string; id: number };

type OpenWindow = {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
  postMessage(message: Tap, transfer: Transferable[]): void;
};

type Events = {
  push: { data: { json(): Partial<Payload> | null } | null };
  notificationclick: { notification: Notification };
  pushsubscriptionchange: object;
};

// TypeScript's worker library would replace the window's types in every other file.
declare const self: {
  location: { origin: string };
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window" }): Promise<OpenWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const LIST = "/notifications";
const ANSWER_MS = 2_000;

// Whatever it holds: Safari ends a subscription whose pushes show nothing.
self.addEventListener("push", (event) => {
  const { title, text, path, id } = read(event.data);
  event.waitUntil(
    self.registration.showNotification(title || "Tenés novedades", {
      body: text,
      lang: "es-UY",
      // A push that is sent again replaces the first, in silence.
      tag: id?.toString(),
      data: { path, id },
    }),
  );
});

self.addEventListener("notificationclick", (event) => {
  const { path, id }: Partial<Payload> = event.notification.data ?? {};
  const { title } = event.notification;
  event.notification.close();
  const opened = open({ type: "notification-tap", url: ownUrl(path), title });
  // This marks it read. The tap does not go through it, so that a saved page opens with no signal.
  const marked = id && fetch(`${LIST}/${id}`, { redirect: "manual" });
  event.waitUntil(Promise.allSettled([opened, marked]));
});

// After a failure, the next day's first page renews it.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));

function read(data: Events["push"]["data"]) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

function ownUrl(path: unknown) {
  const { origin } = self.location;
  try {
    const url = new URL(typeof path === "string" ? path : LIST, origin);
    if (url.origin === origin) return url.href;
  } catch {
    // What is no address leads to the list, as another site's does.
  }
  return origin + LIST;
}

/** An installed app has one window, which opening another would replace. So its page decides. */
async function open(tap: Tap) {
  const windows = await self.clients.matchAll({ type: "window" });
  const chosen =
    windows.find(({ url }) => url === tap.url) ??
    windows.find(({ url }) => !isTraining(url)) ??
    windows[0];
  if (!chosen) return self.clients.openWindow(tap.url);
  await chosen.focus().catch(() => undefined);
  if (!(await isHeard(chosen, tap)) && !isTraining(chosen.url)) await chosen.navigate(tap.url);
}

function isHeard(page: OpenWindow, tap: Tap) {
  return new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(() => resolve(false), ANSWER_MS);
    page.postMessage(tap, [port2]);
  });
}

async function resubscribe() {
  const answer = await fetch(KEY_PATH);
  if (!answer.ok) return;
  const key: PushKey = await answer.json();
  const subscription = await subscribe(self.registration.pushManager, key.public_key);
  await fetch(SUBSCRIPTION_PATH, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(subscription),
  });
}
