// Turns this browser's pushes on and off.

import { ApiError, api } from "@/shared/api/client";
import type { PushKey } from "@/shared/generated/types";
import { viewer } from "@/shared/viewer";
import { markSubscribed, markUnsubscribed, wantsPush } from "./marks";
import { KEY_PATH, SUBSCRIPTION_PATH, subscribe } from "./subscribe";

export type PushState = "on" | "off" | "denied" | "needs-install" | "unsupported";

/** A first visit on a weak signal is still installing the service worker. */
const WORKER_MS = 30_000;

export function pushState(): PushState {
  if (!window.isSecureContext) return "unsupported";
  // Only iOS has `standalone` on a touch screen, whatever the browser calls itself.
  if (navigator.maxTouchPoints > 0 && "standalone" in navigator && !navigator.standalone)
    return "needs-install";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  if (Notification.permission === "denied") return "denied";
  return Notification.permission === "granted" && wantsPush() ? "on" : "off";
}

/** Call it straight from a tap, or an iPhone refuses to ask. */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  if (permission === "granted") await register();
  else if (permission === "default")
    throw new Error("Falta tu permiso. Probá de nuevo y elegí «Permitir».");
}

export async function turnOff() {
  await api.delete(SUBSCRIPTION_PATH);
  markUnsubscribed();
  const registration = await navigator.serviceWorker.getRegistration();
  // The server has forgotten it, so nothing arrives even if this fails.
  await (await registration?.pushManager.getSubscription())?.unsubscribe().catch(() => undefined);
}

/** Ties the subscription to the present login, and makes a new one if the browser dropped it. */
export async function renew() {
  if (pushState() === "on") await register();
}

async function register() {
  const key = await api.get<PushKey>(KEY_PATH);
  const { pushManager } = await activeWorker();
  const subscription = await subscribe(pushManager, key.public_key).catch(() => {
    throw new Error(
      "El navegador no pudo conectarse a su servicio de notificaciones. Revisá tu señal, y que no sea una ventana privada.",
    );
  });
  try {
    await api.put(SUBSCRIPTION_PATH, subscription.toJSON());
  } catch (error) {
    if (error instanceof ApiError && error.status === 422) markUnsubscribed();
    throw error;
  }
  markSubscribed(viewer()?.id ?? "");
}

function activeWorker() {
  return new Promise<ServiceWorkerRegistration>((resolve, reject) => {
    const late = new Error("La app todavía se está descargando. Probá de nuevo en un momento.");
    const timer = setTimeout(() => reject(late), WORKER_MS);
    void navigator.serviceWorker.ready.then(resolve).finally(() => clearTimeout(timer));
  });
}
