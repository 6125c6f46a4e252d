// Builds the service worker, with the list of assets that it keeps.

import type { Plugin, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** These do not work offline, so no member downloads their code. Class mode is not among them. */
const STAFF_ISLAND =
  /\/islands\/(admin-[\w-]+|athlete|coach-view|event-counts|program-editor)\.tsx$/;

export function installable() {
  let needed = new Set<string>();
  const findNeeded: Plugin = {
    name: "valka:offline-scripts",
    generateBundle(_, bundle) {
      needed = scriptsOfMembers(bundle);
    },
  };
  const worker = VitePWA({
    strategies: "injectManifest",
    srcDir: "src",
    filename: "sw.ts",
    // Only members' pages register it, in `shared/offline/sync.ts`.
    injectRegister: false,
    injectManifest: {
      globPatterns: ["assets/*.{js,css,wasm,woff2,svg}"],
      globIgnores: ["assets/valka_{answers,editors,tables}*"],
      manifestTransforms: [
        (files) => ({
          manifest: files.filter(({ url }) => !url.endsWith(".js") || needed.has(url)),
        }),
      ],
      rollupFormat: "iife",
    },
    // The server writes it, with the club's name and icons.
    manifest: false,
  });
  return [findNeeded, ...worker];
}

function scriptsOfMembers(bundle: Rolldown.OutputBundle) {
  const reached = new Set<string>();
  function reach(name: string) {
    const chunk = bundle[name];
    if (reached.has(name) || chunk?.type !== "chunk") return;
    reached.add(name);
    const isForMembers = (other: string) => {
      const target = bundle[other];
      return target?.type === "chunk" && !STAFF_ISLAND.test(target.facadeModuleId ?? "");
    };
    for (const other of [...chunk.imports, ...chunk.dynamicImports.filter(isForMembers)])
      reach(other);
  }
  for (const file of Object.values(bundle))
    if (file.type === "chunk" && file.isEntry) reach(file.fileName);
  return reached;
}
