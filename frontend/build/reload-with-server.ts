// For bin/dev: reloads the page when a template changes or the server has restarted.

import { resolve } from "node:path";
import type { Plugin } from "vite";

export function reloadWithServer(): Plugin {
  return {
    name: "valka:reload-with-server",
    apply: (_, { command, mode }) => command === "serve" && mode !== "test",
    configureServer(vite) {
      const watched = ["../assets/views", "../target/dev-restarted"].map((path) =>
        resolve(vite.config.root, path),
      );
      vite.watcher.add(watched).on("change", (file) => {
        if (watched.some((path) => file.startsWith(path))) vite.ws.send({ type: "full-reload" });
      });
    },
  };
}
