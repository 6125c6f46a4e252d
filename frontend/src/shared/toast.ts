// Toasts, one at a time. Plain DOM, so that pages without React can show them too.

import { tabStorage } from "@/shared/storage";

export type Toast = {
  title: string;
  description?: string;
  variant?: "default" | "destructive";
  /** Milliseconds; `Infinity` keeps it until it is closed or replaced. */
  duration?: number;
  action?: { label: string; onClick: () => void };
};

const DURATION_MS = 5000;
const PENDING = "pending-toast";

let current: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(content: Toast) {
  dismissToast();
  current = draw(content);
  (document.getElementById("toasts") ?? document.body).append(current);
  // A popover joins the top layer, so it shows above an open dialog.
  current.showPopover?.();
  const duration = content.duration ?? DURATION_MS;
  if (Number.isFinite(duration)) timer = setTimeout(dismissToast, duration);
}

/** A destructive toast that gives the error's own message when it has one. */
export function toastError(
  title: string,
  error: unknown,
  fallback = "Intentá de nuevo más tarde.",
) {
  const fromServer = error instanceof Error && error.name === "ApiError";
  toast({ title, description: fromServer ? error.message : fallback, variant: "destructive" });
}

export function dismissToast() {
  clearTimeout(timer);
  current?.remove();
}

/** Shows the toast on the next page that this tab loads. */
export function toastOnNextPage(content: Omit<Toast, "action" | "duration">) {
  tabStorage.write(PENDING, content);
}

export function showPendingToast() {
  const pending = tabStorage.read<Toast>(PENDING);
  tabStorage.remove(PENDING);
  if (pending) toast(pending);
}

function draw({ title, description, variant, action }: Toast) {
  const failed = variant === "destructive";
  const box = element(
    "div",
    "fixed inset-x-3 top-[max(0.75rem,env(safe-area-inset-top))] bottom-auto z-50 m-0 flex w-auto items-center gap-3 rounded-box border border-base-300 bg-base-100 py-2 pr-2 pl-4 text-base-content shadow-2xl transition starting:-translate-y-3 sm:right-6 sm:left-auto sm:w-96",
  );
  box.setAttribute("popover", "manual");
  box.setAttribute("role", failed ? "alert" : "status");

  const words = element("div", "min-w-0 flex-1 py-1.5");
  words.append(element("p", "font-semibold", title));
  if (description) words.append(element("p", "text-sm text-muted", description));
  const icon = failed ? "icon-circle-alert text-error" : "icon-circle-check text-success";
  box.append(element("i", icon), words);

  if (action) {
    const button = element("button", "btn btn-primary btn-sm", action.label);
    button.addEventListener("click", dismissToast);
    button.addEventListener("click", action.onClick);
    box.append(button);
  }
  const close = element("button", "btn btn-ghost btn-circle");
  close.setAttribute("aria-label", "Cerrar aviso");
  close.addEventListener("click", dismissToast);
  close.append(element("i", "icon-x"));
  box.append(close);
  return box;
}

function element(tag: string, className: string, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}
