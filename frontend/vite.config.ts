// Builds the islands and the style sheet that the server's pages link to.

import { fileURLToPath } from "node:url";
import tailwindcss from "@tailwindcss/vite";
import wasm from "vite-plugin-wasm";
import { defineConfig } from "vitest/config";
import { installable } from "./build/installable.ts";
import { precompress } from "./build/precompress.ts";
import { reloadWithServer } from "./build/reload-with-server.ts";

export default defineConfig({
  plugins: [tailwindcss(), wasm(), installable(), precompress(), reloadWithServer()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  appType: "custom",
  server: { origin: process.env.VALKA_VITE_URL, fs: { allow: [".", "../node_modules"] } },
  cacheDir: "../target/vite",
  build: {
    manifest: true,
    // The README's oldest browsers. `lib` in tsconfig.json keeps newer built-ins out.
    target: ["ios16.4", "safari16.4", "chrome117", "firefox128"],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: "src/main.ts",
      // What every page needs travels as one file, not as a request per module.
      output: {
        codeSplitting: { groups: [{ name: "page", tags: ["$initial"], test: /shared|vite\// }] },
      },
      // Libraries mark their modules "use client", which means nothing without server components.
      onLog: (level, log, print) => {
        if (log.code !== "MODULE_LEVEL_DIRECTIVE") print(level, log);
      },
    },
  },
});
