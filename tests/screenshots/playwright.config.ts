// The browser tests' set-up, on a phone. `bin/screenshots` runs it, and `bin/test` does not.

import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config";
import { PHONE } from "../browser/support/fixtures";

export default defineConfig(browserTests, {
  use: {
    ...PHONE,
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 1.5,
    colorScheme: "dark",
    // A figure then holds one pose.
    contextOptions: { reducedMotion: "reduce" },
    // Without a worker, class mode says that it will not open offline.
    serviceWorkers: "allow",
  },
});
