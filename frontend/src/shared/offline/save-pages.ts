// Saves what training needs with no network: the dashboard, the hub, workout mode, the catalogue,
// the enrolled program and its figures.

import { api } from "@/shared/api/client";
import type { Dashboard, ProgramDetail } from "@/shared/generated/types";
import { FIGURES_CACHE, keepPictures } from "./figures-cache";
import { CATALOGUE_PATH, PAGES_CACHE, saveCopies } from "./pages-cache";
import { saveClub } from "./save-club";

const CATALOGUE_FRESH_MS = 60 * 60 * 1000;

/** Resolves to whether the pages now open offline. Asks for the dashboard unless it is given. */
export async function savePages(known?: Dashboard, isVisit = known !== undefined) {
  if (!navigator.serviceWorker || !navigator.onLine) return false;
  try {
    await navigator.serviceWorker.ready;
    // Opened before fetching: if a sign-out deletes it meanwhile, the copies go nowhere.
    const cache = await caches.open(PAGES_CACHE);
    const figures = await caches.open(FIGURES_CACHE);
    const dashboard = known ?? (await api.get<Dashboard>("/api/dashboard"));
    const paths = pathsOf(dashboard);
    // The catalogue is the largest of these, so a mere visit leaves a fresh one alone.
    const kept = isVisit && (await hasFreshCatalogue(cache)) && CATALOGUE_PATH;
    await saveCopies(
      cache,
      paths.filter((path) => path !== kept),
    );
    for (const request of await cache.keys()) {
      const { pathname, search } = new URL(request.url);
      if (!paths.includes(pathname + search)) await cache.delete(request);
    }
    await keepPictures(figures, await figuresOf(dashboard, cache));
    // Training works without it, and the next visit tries again.
    await saveClub().catch(() => undefined);
    return true;
  } catch {
    // The earlier copies stay, and the next visit tries again.
    return false;
  }
}

const programData = (id: number) => `/api/programs/${id}`;

function pathsOf({ enrollment, member }: Dashboard) {
  const program = enrollment ? [enrollment.program.path, programData(enrollment.program_id)] : [];
  const photo = member.photo_url?.startsWith("/avatars/") ? [member.photo_url] : [];
  return ["/dashboard", "/train", "/workout", CATALOGUE_PATH, ...program, ...photo];
}

async function hasFreshCatalogue(pages: Cache) {
  const saved = await pages.match(CATALOGUE_PATH, { ignoreVary: true });
  return Math.abs(Date.now() - Date.parse(saved?.headers.get("date") ?? "")) < CATALOGUE_FRESH_MS;
}

/** Read from the copy of the program that was just saved. */
async function figuresOf({ enrollment }: Dashboard, pages: Cache) {
  const saved =
    enrollment && (await pages.match(programData(enrollment.program_id), { ignoreVary: true }));
  if (!saved) return [];
  const { guides }: ProgramDetail = await saved.json();
  return guides.flatMap((guide) => [guide.figure_url, guide.still_url].flatMap((url) => url ?? []));
}

export async function hasSavedPages() {
  const options = { cacheName: PAGES_CACHE, ignoreVary: true };
  return Boolean(await globalThis.caches?.match("/train", options).catch(() => undefined));
}
