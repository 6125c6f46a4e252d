// The member's page that a visitor asked for, kept in their tab until they sign in.

import { tabStorage } from "@/shared/storage";

/** The server sets it as it sends the visitor to the landing. */
const COOKIE = "valka_return";
const KEY = "return-path";

/** Says whether the visitor has just been turned away from a page. */
export function keepReturnPath() {
  const pair = document.cookie.split("; ").find((cookie) => cookie.startsWith(`${COOKIE}=`));
  if (!pair) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari has no Cookie Store before 18.4
  document.cookie = `${COOKIE}=; path=/; max-age=0`;
  const path = new URLSearchParams(pair).get(COOKIE) ?? "";
  // A browser would read `//host`, `/\host` and a path with a tab in it as another site.
  if (!/^\/(?!\/)[!-[\]-~]*$/.test(path)) return false;
  // The browser carries the fragment, which names a tab, across the redirect.
  return tabStorage.write(KEY, path + location.hash);
}

export const returnPath = () => tabStorage.read<string>(KEY) ?? undefined;

export const forgetReturnPath = () => tabStorage.remove(KEY);
