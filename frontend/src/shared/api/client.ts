// The one place that talks to `/api`. Every failure becomes an `ApiError` with a Spanish message.

import { reportEndedLogin } from "@/shared/page/ended-login";

export type Fields = Partial<Record<string, string>>;

export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    /** 0 when no answer arrived. */
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields: Fields = {},
  ) {
    super(message);
  }

  /** Whether the same request may work later. */
  get isTemporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

type Options = {
  /** Added to the address; blank values are left out. */
  query?: Record<string, string | number | boolean | null | undefined>;
  signal?: AbortSignal;
  headers?: Record<string, string>;
};

async function send<T>(method: string, path: string, body: unknown, options: Options = {}) {
  const isRaw = body === undefined || body instanceof FormData || body instanceof Blob;
  let response: Response;
  let text: string;
  try {
    response = await fetch(withQuery(path, options.query), {
      method,
      signal: options.signal,
      headers: { ...(isRaw ? {} : { "content-type": "application/json" }), ...options.headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    text = await response.text();
  } catch (error) {
    if (options.signal?.aborted) throw error;
    throw networkError();
  }
  // Under /api/auth it means a wrong password.
  if (response.status === 401 && !path.startsWith("/api/auth/")) reportEndedLogin(method);
  if (!response.ok) throw errorFromAnswer(response.status, text);
  try {
    return (text === "" ? undefined : JSON.parse(text)) as T;
  } catch {
    // A captive portal answers 200 with its own page.
    throw networkError();
  }
}

export function networkError() {
  return new ApiError(
    0,
    "network",
    "No hay conexión con el servidor. Revisá tu señal e intentá de nuevo.",
  );
}

export function errorFromAnswer(status: number, text: string) {
  try {
    const { error, message, fields } = JSON.parse(text);
    if (typeof message === "string") return new ApiError(status, error, message, fields ?? {});
  } catch {
    // A proxy's error page is not JSON.
  }
  return new ApiError(
    status,
    "unexpected",
    `El servidor respondió con un error (${status}). Intentá de nuevo.`,
  );
}

function withQuery(path: string, query: Options["query"] = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

export const api = {
  get: <T>(path: string, options?: Options) => send<T>("GET", path, undefined, options),
  post: <T = void>(path: string, body?: unknown, options?: Options) =>
    send<T>("POST", path, body, options),
  put: <T = void>(path: string, body?: unknown, options?: Options) =>
    send<T>("PUT", path, body, options),
  patch: <T = void>(path: string, body?: unknown, options?: Options) =>
    send<T>("PATCH", path, body, options),
  delete: <T = void>(path: string, body?: unknown, options?: Options) =>
    send<T>("DELETE", path, body, options),
};
