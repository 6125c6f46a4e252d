// Browser tests run against the real binary, in the machine's own Chromium.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];
/** The headless shell takes half the time, but shows no notification and installs no app. */
const NEED_WHOLE = /(installable|push)\.spec\.ts$/;

function launching(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.VALKA_TEST_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Put chromium on PATH, or its location in VALKA_TEST_CHROMIUM.");
  return { launchOptions: { executablePath: found, args: ["--disable-gpu", "--disable-quic"] } };
}

export default defineConfig({
  outputDir: "../../test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Each test has its own server. Playwright would use only half of the cores.
  workers: Math.min(availableParallelism(), 4),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    locale: "es-UY",
    timezoneId: "America/Montevideo",
    viewport: { width: 1280, height: 800 },
    // A worker downloads every asset and sits between a page and its routes. Offline tests allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    ...launching(WHOLE),
  },
  projects: [
    { name: "whole", testMatch: NEED_WHOLE },
    {
      name: "shell",
      testIgnore: NEED_WHOLE,
      use: launching(["chromium-headless-shell", ...WHOLE]),
    },
  ],
});
