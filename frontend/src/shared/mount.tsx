// Mounts React islands, all of which share the page's query cache.

import { QueryClientProvider } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";
import { queryClient } from "@/shared/api/query-client";
import { ErrorBoundary } from "@/shared/ui/ErrorBoundary";

type Props = Record<string, unknown>;

function render(root: Root, content: ReactNode) {
  root.render(
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>{content}</ErrorBoundary>
    </QueryClientProvider>,
  );
}

export function mountScreen(Island: ComponentType<Props>, props: Props, element: HTMLElement) {
  render(createRoot(element), <Island {...props} />);
}

export function mountDialog(Island: ComponentType<Props>, props: Props) {
  mountOverlay((close) => <Island {...props} onClose={close} />);
}

/** Shows something outside any island until it calls `close`. */
export function mountOverlay(content: (close: () => void) => ReactNode) {
  const host = document.body.appendChild(document.createElement("div"));
  const root = createRoot(host);
  const close = () => {
    root.unmount();
    host.remove();
  };
  render(root, content(close));
}
