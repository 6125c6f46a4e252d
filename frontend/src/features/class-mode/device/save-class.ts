// Saves what a class needs with no network: its page, its faces and its figures.

import type { ClassPack } from "@/shared/generated/types";
import {
  classPage,
  NOTE,
  openClassCache,
  savedForClass,
  WORKER_MARK,
} from "@/shared/offline/classes/cache";
import { expiryOf } from "@/shared/offline/classes/stores";
import { confirmLogin } from "@/shared/offline/deliver";
import { keepPictures } from "@/shared/offline/figures-cache";
import { saveCopies } from "@/shared/offline/pages-cache";

/** Saving needs HTTPS or `localhost`. */
export const canSave = () => Boolean(navigator.serviceWorker && globalThis.caches);

export async function isSaved(classId: number) {
  const worker = (await navigator.serviceWorker.getRegistration())?.active;
  const opensClasses = worker?.state === "activating" || (await caches.match(WORKER_MARK));
  return Boolean(worker && opensClasses && (await savedForClass(classId, classPage(classId))));
}

export async function saveClass(pack: ClassPack) {
  const { id: classId, title, when } = pack.class;
  await confirmLogin(pack.member_id);
  // Opened before fetching: if a sign-out deletes it meanwhile, the copies go nowhere.
  const note = { memberId: pack.member_id, classId, title, when, expiresAt: expiryOf(pack.class) };
  const cache = await openClassCache(note);
  const page = classPage(classId);
  await saveCopies(cache, [page]);
  // The page is refused to someone who is no longer a coach, and then no face stays either.
  const pictures = (await savedForClass(classId, page)) ? picturesOf(pack) : [];
  await keepPictures(cache, pictures, [page, NOTE]);
  // On a first visit it may still be downloading the app.
  await navigator.serviceWorker.ready;
}

function picturesOf({ people, guides, ladders }: ClassPack) {
  const urls = [
    ...people.map(({ photo_url }) => photo_url),
    ...guides.map(({ figure_url }) => figure_url),
    ...ladders.flatMap(({ steps }) => steps.map(({ exercise }) => exercise?.figure_url)),
  ];
  return urls.flatMap((url) => (url?.startsWith("/") ? url : []));
}
