// Runs work that needs the network at each moment when it may be back. iOS has no Background Sync.

// A phone that regains signal often reports no `online` event.
const RETRY_MS = 15_000;

/** Now, when the network returns, and every so often while the page is visible. Returns how to stop. */
export function keepTrying(work: () => Promise<unknown>, everyMs = RETRY_MS) {
  let passes = 0;
  async function run() {
    if (!navigator.onLine) return;
    passes += 1;
    await work().catch(console.error);
    passes -= 1;
  }
  function retry() {
    if (passes === 0 && document.visibilityState === "visible") void run();
  }
  addEventListener("online", run);
  document.addEventListener("visibilitychange", retry);
  const timer = setInterval(retry, everyMs);
  void run();
  return () => {
    removeEventListener("online", run);
    document.removeEventListener("visibilitychange", retry);
    clearInterval(timer);
  };
}
