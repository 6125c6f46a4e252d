// Unit tests run on the build's own configuration, with the real WebAssembly.

import { mergeConfig } from "vitest/config";
import build from "./vite.config.ts";

export default mergeConfig(build, {
  // vite-plugin-wasm inlines its module only beside a plugin of this name, which Vitest 5 dropped.
  plugins: [{ name: "vitest" }],
  test: {
    // The default leaves a core free, which on two is half.
    maxWorkers: "100%",
    environment: "jsdom",
    setupFiles: "src/shared/testing/setup.ts",
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: 30_000,
  },
});
