// Saves a route's answer as a file. It is fetched, not linked, so that a refusal shows as a message.

import { showEndedLogin } from "@/shared/page/ended-login";
import { errorFromAnswer, networkError } from "./client";

export async function download(path: string) {
  const lost = () => Promise.reject(networkError());
  const response = await fetch(path).catch(lost);
  if (response.status === 401) showEndedLogin();
  if (!response.ok) throw errorFromAnswer(response.status, await response.text().catch(lost));
  const disposition = response.headers.get("content-disposition") ?? "";
  const name = /filename="(.+?)"/.exec(disposition)?.[1];
  // A captive portal answers 200 with its own page.
  if (!name) throw networkError();

  const href = URL.createObjectURL(await response.blob().catch(lost));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
