// The cache of the enrolled program's figures, which pages fill and the service worker reads.

export const FIGURES_CACHE = "valka-figures";

const TIMEOUT_MS = 30_000;

/** Leaves just these pictures and `others` in the cache. One that cannot be fetched waits for the next visit. */
export async function keepPictures(cache: Cache, paths: string[], others: string[] = []) {
  const missing = new Set(paths);
  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    if (!missing.delete(pathname + search) && !others.includes(pathname))
      await cache.delete(request);
  }
  await Promise.allSettled(
    [...missing].map(async (path) => {
      const response = await fetch(path, {
        // A face stays out of the browser's own cache, which signing out cannot empty.
        cache: path.startsWith("/figures/") ? "default" : "no-store",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.ok) await cache.put(path, response);
    }),
  );
}
