// A page's part, in a browser that has push on. It never asks for permission.

import { toast } from "@/shared/toast";
import { viewer } from "@/shared/viewer";
import { renew } from "./device";
import { markNewLogin, needsRenewal } from "./marks";
import { isTraining, type Tap } from "./tap";

const OFFER_MS = 15_000;

export function start() {
  const member = viewer();
  navigator.serviceWorker?.addEventListener("message", followTap);
  if (!member) void signedOut();
  // After a failure the next page tries again.
  else if (needsRenewal(member.id)) renew().catch(() => undefined);
}

/** What the last member was told leaves the phone with them. */
async function signedOut() {
  markNewLogin();
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) shown.close();
}

function followTap({ data: tap, ports }: MessageEvent<Tap | undefined>) {
  if (tap?.type !== "notification-tap") return;
  ports[0]?.postMessage("heard");
  const go = () => location.assign(tap.url);
  if (!hasWorkUnderWay()) go();
  else if (tap.url !== location.href)
    toast({ title: tap.title, duration: OFFER_MS, action: { label: "Ver", onClick: go } });
}

function hasWorkUnderWay() {
  return (
    isTraining(location.href) ||
    document.querySelector("dialog[open] form") !== null ||
    [...document.querySelectorAll("textarea")].some(({ value }) => value.trim() !== "")
  );
}
