// A POST that creates something, and is safe to repeat when its answer is lost.

import { newUuid } from "@/shared/uuid";
import { api } from "./client";

/** The key of each request that has not succeeded yet. The server may have carried it out. */
const unanswered = new Map<string, string>();

export async function create<T = void>(
  path: string,
  body?: unknown,
  query?: Record<string, string | boolean>,
) {
  const request = JSON.stringify([path, query, body instanceof Blob ? await body.text() : body]);
  const key = unanswered.get(request) ?? newUuid();
  unanswered.set(request, key);
  const created = await api.post<T>(path, body, { query, headers: { "idempotency-key": key } });
  unanswered.delete(request);
  return created;
}
