// The classes that a coach opened, each in a cache of its own: its page, faces and figures.
// Pages fill them, and the service worker reads them.

const PREFIX = "valka-class-";
export const NOTE = "/saved-class";
/** Saved by a worker that opens classes, as it takes over. An earlier release's does not open them. */
export const WORKER_MARK = "/opens-classes";
const LOOSELY = { ignoreVary: true };

export const CLASS_PAGE = /^\/admin\/classes\/(\d+)\/mode$/;
export const classPage = (classId: number) => `/admin/classes/${classId}/mode`;

/** What a cache says of itself. It names no athlete. */
export type SavedClass = {
  memberId: string;
  classId: number;
  title: string;
  when: string;
  expiresAt: number;
};

export async function openClassCache(note: SavedClass) {
  const cache = await caches.open(PREFIX + note.classId);
  await cache.put(NOTE, new Response(JSON.stringify(note)));
  return cache;
}

async function cacheNames() {
  // There are no caches on plain HTTP, and a private window may refuse them.
  const names = await globalThis.caches?.keys().catch(() => undefined);
  return names?.filter((name) => name.startsWith(PREFIX)) ?? [];
}

async function noteIn(cacheName: string): Promise<SavedClass | undefined> {
  return (await caches.match(NOTE, { cacheName }))?.json();
}

/** Deletes those that have expired, and those that are meant. */
export async function dropSavedClasses(isMeant: (note: SavedClass) => boolean) {
  for (const name of await cacheNames()) {
    const note = await noteIn(name);
    if (!note || isMeant(note) || note.expiresAt < Date.now()) await caches.delete(name);
  }
}

/** What a class saved from this address, unless the class has expired. */
export async function savedForClass(classId: number, url: string) {
  const cacheName = PREFIX + classId;
  const note = await noteIn(cacheName);
  if (note && note.expiresAt >= Date.now()) return caches.match(url, { cacheName, ...LOOSELY });
  if (note) await caches.delete(cacheName);
  return undefined;
}

/** Those that open with no network. */
export async function listSavedClasses() {
  const listed: SavedClass[] = [];
  for (const name of await cacheNames()) {
    const note = await noteIn(name);
    if (note && (await savedForClass(note.classId, classPage(note.classId)))) listed.push(note);
  }
  return listed;
}

/** For a new release, whose assets the saved pages must name. */
export async function renewSavedClasses(save: (cache: Cache, urls: string[]) => Promise<void>) {
  for (const { classId } of await listSavedClasses())
    await save(await caches.open(PREFIX + classId), [classPage(classId)]);
}
