// Subscribing a browser, which both pages and the service worker do.

export const KEY_PATH = "/api/push-key";
export const SUBSCRIPTION_PATH = "/api/me/push-subscription";

/** Keeps the browser's subscription, unless it was made for another key. */
export async function subscribe(manager: PushManager, publicKey: string) {
  const binary = atob(publicKey.replaceAll("-", "+").replaceAll("_", "/"));
  const key = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const current = await manager.getSubscription();
  const currentKey = new Uint8Array(current?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (current && currentKey.join() === key.join()) return current;
  await current?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
