// Saves what training needs with no network: the dashboard, workout mode and the enrolled program.

import { api } from "@/shared/api/client";
import type { Dashboard } from "@/shared/generated/types";
import { PAGES_CACHE, saveCopies } from "./pages-cache";

/** Resolves to whether the pages now open offline. Asks for the dashboard unless it is given. */
export async function savePages(known?: Dashboard) {
  if (!navigator.serviceWorker || !navigator.onLine) return false;
  try {
    await navigator.serviceWorker.ready;
    // Opened before fetching: if a sign-out deletes it meanwhile, the copies go nowhere.
    const cache = await caches.open(PAGES_CACHE);
    const paths = pathsOf(known ?? (await api.get<Dashboard>("/api/dashboard")));
    await saveCopies(cache, paths);
    for (const request of await cache.keys()) {
      const { pathname, search } = new URL(request.url);
      if (!paths.includes(pathname + search)) await cache.delete(request);
    }
    return true;
  } catch {
    // The earlier copies stay, and the next visit tries again.
    return false;
  }
}

function pathsOf({ enrollment, member }: Dashboard) {
  const program = enrollment
    ? [enrollment.program.path, `/api/programs/${enrollment.program_id}`]
    : [];
  const photo = member.photo_url?.startsWith("/avatars/") ? [member.photo_url] : [];
  return ["/dashboard", "/workout", ...program, ...photo];
}

export async function hasSavedPages() {
  const options = { cacheName: PAGES_CACHE, ignoreVary: true };
  return Boolean(await globalThis.caches?.match("/workout", options).catch(() => undefined));
}
