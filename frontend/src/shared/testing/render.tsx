// Renders a component as an island would, against a made-up API.

import { QueryClientProvider } from "@tanstack/react-query";
import { render } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import type { ReactNode } from "react";
import { vi } from "vitest";
import { queryClient } from "@/shared/api/query-client";

export function renderIsland(content: ReactNode) {
  queryClient.clear();
  const view = render(<QueryClientProvider client={queryClient}>{content}</QueryClientProvider>);
  return { ...view, user: userEvent.setup() };
}

/**
 * Answers requests such as `"GET /api/me"` with JSON, a `Response`, or a function that gives either.
 * Any other request fails as if there were no signal. Returns the requests made so far.
 */
export function stubApi(routes: Record<string, unknown>) {
  const requests: { route: string; body: unknown }[] = [];
  vi.stubGlobal("fetch", async (url: string, init: RequestInit) => {
    const route = `${init.method} ${url}`;
    const body = typeof init.body === "string" ? JSON.parse(init.body) : init.body;
    requests.push({ route, body });
    if (!(route in routes)) throw new TypeError("Failed to fetch");
    const given = routes[route];
    const answer = typeof given === "function" ? await given(body) : given;
    return answer instanceof Response ? answer.clone() : Response.json(answer);
  });
  return requests;
}

export function refusal(status: number, message: string, fields = {}) {
  return Response.json({ error: "refused", message, fields }, { status });
}
