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

/** The spec's refusals that bring their own title, which the domain writes as a first sentence. */
const TITLED = /^(Tipo requerido|Valor inválido|Unidad no permitida|Título requerido)\. (.+)$/;

let current: { content: Toast; box: HTMLElement; dialogs: MutationObserver } | undefined;
let standing: Toast | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(content: Toast) {
  clear();
  const box = draw(content);
  const dialogs = new MutationObserver(() => place(box));
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  current = { content, box, dialogs };
  place(box);
  const duration = content.duration ?? DURATION_MS;
  if (Number.isFinite(duration)) timer = setTimeout(dismissToast, duration);
}

/** A toast that comes back after any other, until it is closed or taken away with `undefined`. */
export function setStandingToast(content: Omit<Toast, "duration"> | undefined) {
  if (current?.content === standing) clear();
  standing = content && { ...content, duration: Infinity };
  if (standing) toast(standing);
}

/** Only what is inside a modal dialog shows above it and can be pressed. */
function place(box: HTMLElement) {
  const topDialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const host = topDialog ?? document.getElementById("toasts") ?? document.body;
  if (box.parentElement !== host) host.append(box);
}

/** A destructive toast that gives the error's own message when it has one. */
export function toastError(
  title: string,
  error: unknown,
  fallback = "Intentá de nuevo más tarde.",
) {
  const fromServer = error instanceof Error && error.name === "ApiError";
  // The standing toast already names the cause, and has the button that mends it.
  if (fromServer && standing && "status" in error && error.status === 401) return;
  const message = fromServer ? error.message : fallback;
  const [, ownTitle = title, description = message] = TITLED.exec(message) ?? [];
  toast({ title: ownTitle, description, variant: "destructive" });
}

export function dismissToast() {
  if (current?.content === standing) standing = undefined;
  clear();
  if (standing) toast(standing);
}

function clear() {
  clearTimeout(timer);
  current?.dialogs.disconnect();
  current?.box.remove();
  current = undefined;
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
    "fixed inset-x-3 top-[max(0.75rem,env(safe-area-inset-top))] z-50 flex items-center gap-3 rounded-box border border-base-300 bg-base-100 py-2 pr-2 pl-4 text-base-content shadow-2xl transition starting:-translate-y-3 sm:right-6 sm:left-auto sm:w-96",
  );
  box.setAttribute("role", failed ? "alert" : "status");

  const words = element("div", "min-w-0 flex-1 py-1.5");
  words.append(element("p", "font-semibold", title));
  if (description) words.append(element("p", "text-sm text-muted", description));
  const icon = failed ? "icon-circle-alert text-error" : "icon-circle-check text-success";
  box.append(element("i", icon), words);

  if (action) {
    const button = element("button", "btn btn-primary btn-sm", action.label);
    button.setAttribute("type", "button");
    button.addEventListener("click", dismissToast);
    button.addEventListener("click", action.onClick);
    box.append(button);
  }
  const close = element("button", "btn btn-ghost btn-circle");
  close.setAttribute("type", "button");
  close.setAttribute("aria-label", "Cerrar aviso");
  close.addEventListener("click", dismissToast);
  close.append(element("i", "icon-x"));
  box.append(close);
  return box;
}

function element(tag: string, className: string, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}
