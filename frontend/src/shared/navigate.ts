// Leaves for another page, which the server draws.

import { type Toast, toastOnNextPage } from "@/shared/toast";

/** Never settles, so that a form that awaits it stays busy until the next page shows. */
export function navigate(
  path: string,
  toast?: Pick<Toast, "title" | "description" | "variant">,
): Promise<never> {
  if (toast) toastOnNextPage(toast);
  // Coming back must not restore this page with its form still busy.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  location.assign(path);
  return new Promise(() => {});
}
