// A real SMTP server whose inbox the tests read.

import { expect } from "@playwright/test";
import { freePort, startProcess } from "./process";

export type Mailpit = Awaited<ReturnType<typeof startMailpit>>;

export async function startMailpit() {
  const [smtp, http] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const command = [
    "mailpit",
    "--smtp",
    smtp,
    "--listen",
    http,
    "--disable-version-check",
    "--smtp-disable-rdns",
  ];
  const { stop } = await startProcess(command, { PATH: process.env.PATH }, `http://${http}/readyz`);
  const read = async (path: string) => (await fetch(`http://${http}/api/v1/${path}`)).json();

  return {
    smtpUrl: `smtp://${smtp}`,
    stop,
    /** The link in the `count`th mail to that address, once it has arrived. */
    async linkSentTo(address: string, count = 1): Promise<string> {
      const inbox = async () =>
        (await read(`search?query=${encodeURIComponent(`to:${address}`)}`)).messages;
      await expect.poll(inbox).toHaveLength(count);
      const [newest] = await inbox();
      return (await read(`message/${newest.ID}`)).Text.match(/http\S+/)[0];
    },
  };
}
