// What this browser remembers about its pushes. Every page reads it, so it stays small.

import { deviceStorage } from "@/shared/storage";

const WANTED = "push";
const RENEWED = "push-renewed";
const RENEW_EVERY_MS = 24 * 3_600_000;

/** It is the browser's, so it holds for whoever signs in on it. */
export const wantsPush = () => deviceStorage.read(WANTED) === true;

export function markSubscribed(memberId: string) {
  deviceStorage.write(WANTED, true);
  deviceStorage.write(RENEWED, { memberId, at: Date.now() });
}

/** A member who turned it off here is not invited again. */
export const refusesPush = () => deviceStorage.read(WANTED) === false;

export const markUnsubscribed = () => deviceStorage.write(WANTED, false);

/** The server forgets a subscription with its login, so a new login has to give it again. */
export const markNewLogin = () => deviceStorage.remove(RENEWED);

export function needsRenewal(memberId: string) {
  const last = deviceStorage.read<{ memberId: string; at: number }>(RENEWED);
  return last?.memberId !== memberId || Math.abs(Date.now() - last.at) > RENEW_EVERY_MS;
}
