// The real binary, on its own port and with its own empty data folder.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freePort, startProcess } from "./process";

const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/valka");

export type Server = Awaited<ReturnType<typeof startServer>>;

export async function startServer(settings: Record<string, string>) {
  const dataDir = await mkdtemp(join(tmpdir(), "valka-browser-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Nothing is inherited, so that a developer's DATABASE_URL or SMTP_URL is never touched.
  const env = { PORT: String(port), VALKA_DATA_DIR: dataDir, VALKA_PUBLIC_URL: url, ...settings };
  const running = await startProcess([BINARY, "start"], env, `${url}/_ping`);
  return {
    url,
    dataDir,
    output: running.output,
    async stop() {
      await running.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
