// Brings the server's HTML to life: `data-island` at once, `data-dialog` when pressed.

import type { ComponentType } from "react";
import { toast } from "@/shared/toast";

type Props = Record<string, unknown>;
type Script = (element: HTMLElement, props: Props) => unknown;

/** Loaders by path. A `.tsx` island exports a component, a `.ts` island a plain function. */
export type Islands = Record<string, () => Promise<{ default: unknown }>>;

/** Opens a dialog island that has no button on the page. */
export type OpenDialog = (name: string) => void;

export function startIslands(islands: Islands): OpenDialog {
  async function start(name: string, element: HTMLElement, place: "mountScreen" | "mountDialog") {
    const script = islands[`./islands/${name}.ts`];
    const component = islands[`./islands/${name}.tsx`];
    if (script) {
      await ((await script()).default as Script)(element, readProps(element));
    } else if (component) {
      const [island, react] = await Promise.all([component(), import("@/shared/mount")]);
      react[place](island.default as ComponentType<Props>, readProps(element), element);
    } else {
      throw new Error(`There is no island named "${name}"`);
    }
  }

  async function open(trigger: HTMLElement) {
    if (trigger.ariaBusy === "true") return;
    trigger.ariaBusy = "true";
    await start(trigger.dataset.dialog ?? "", trigger, "mountDialog").catch(reportFailure);
    trigger.ariaBusy = null;
  }

  for (const element of document.querySelectorAll<HTMLElement>("[data-island]")) {
    start(element.dataset.island ?? "", element, "mountScreen").catch(reportFailure);
  }

  document.addEventListener("click", (event) => {
    const trigger = (event.target as Element).closest<HTMLElement>("[data-dialog]");
    if (!trigger) return;
    event.preventDefault();
    void open(trigger);
  });

  const requested = takeRequestedTrigger();
  // A link may show a dialog, but never run a script such as signing out.
  if (requested && islands[`./islands/${requested.dataset.dialog}.tsx`]) void open(requested);

  return (name) => {
    start(name, document.createElement("div"), "mountDialog").catch(reportFailure);
  };
}

/** Props come from an embedded JSON script, from `data-props`, and from other `data-` attributes. */
function readProps(element: HTMLElement): Props {
  const { island: _island, dialog: _dialog, props, ...attributes } = element.dataset;
  const embedded = element.querySelector(":scope > script[type='application/json']")?.textContent;
  return { ...attributes, ...JSON.parse(embedded ?? props ?? "{}") };
}

/** `?dialog=enroll` opens the page's first such dialog, once: a reload does not open it again. */
function takeRequestedTrigger() {
  const url = new URL(location.href);
  const name = url.searchParams.get("dialog");
  if (name === null) return undefined;
  url.searchParams.delete("dialog");
  history.replaceState(history.state, "", url);
  const triggers = [...document.querySelectorAll<HTMLElement>("[data-dialog]")];
  return triggers.find((trigger) => trigger.dataset.dialog === name);
}

function reportFailure(error: unknown) {
  console.error(error);
  toast({
    title: "No se pudo cargar esta parte de la página",
    description: "Revisá tu conexión y recargá.",
    variant: "destructive",
  });
}
