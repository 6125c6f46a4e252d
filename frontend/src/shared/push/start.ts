// Loads the page's part of push, in a browser that has it on.

import { markNewLogin, wantsPush } from "./marks";

export function startPush() {
  if (!wantsPush()) return;
  import("./page").then(
    (page) => page.start(),
    () => undefined,
  );
}

/** For a login that begins without leaving the page. */
export function restartPush() {
  markNewLogin();
  startPush();
}
