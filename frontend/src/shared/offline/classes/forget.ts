// When the athletes' data that class mode keeps leaves the device.

import { dropSavedClasses } from "./cache";
import { changeOutbox, outboxStore } from "./outbox";
import { classStore, type Kind, type Owner, ownersOf, receivedStore } from "./stores";

const KEEP_UNSENT_MS = 30 * 24 * 60 * 60 * 1000;

function remove(kinds: Kind[], isMeant: (owner: Owner) => boolean) {
  for (const kind of kinds)
    for (const owner of ownersOf(kind).filter(isMeant)) classStore(kind, owner).update(() => null);
}

/**
 * On each page load. Only `keeperId` keeps classes, and only until they expire. Unsent taps outlive
 * a login that ended by itself, because nobody chose to lose them. They name members by id.
 */
export async function tidyClasses(keeperId?: string) {
  const isGone = (owner: Owner) =>
    owner.memberId !== keeperId || (receivedStore(owner).reread()?.expiresAt ?? 0) < Date.now();
  remove(["class-groups", "class-clock", "class-roll"], isGone);
  remove(
    ["class-outbox"],
    (owner) => Date.now() - (outboxStore(owner).get()?.touchedAt ?? 0) > KEEP_UNSENT_MS,
  );
  dropProblems(({ memberId }) => memberId !== keeperId);
  await dropSavedClasses((note) => note.memberId !== keeperId);
}

/** For a login that ended under an open page, whose clock may still be running. */
export async function forgetAthletes(memberId: string) {
  const isOwn = (owner: Owner) => owner.memberId === memberId;
  remove(["class-groups", "class-roll"], isOwn);
  dropProblems(isOwn);
  await dropSavedClasses(isOwn);
}

/** For signing out and for deleting the account: the unsent taps go too. */
export async function forgetClasses(memberId: string) {
  remove(["class-outbox"], (owner) => owner.memberId === memberId);
  await tidyClasses();
}

/** Their messages name athletes. */
function dropProblems(isMeant: (owner: Owner) => boolean) {
  for (const owner of ownersOf("class-outbox").filter(isMeant))
    changeOutbox(owner, () => ({ problems: [] }));
}
