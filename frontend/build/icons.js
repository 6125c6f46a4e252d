// Gives templates the icons that React gets from lucide-react: `<i class="icon-dumbbell"></i>`.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import plugin from "tailwindcss/plugin";

const folder = dirname(createRequire(import.meta.url).resolve("lucide-static/icons/check.svg"));
const names = readdirSync(folder).map((file) => basename(file, ".svg"));

// Files, because a browser parses every data URL in the one long task that first styles the page.
const iconUrl = (name) => `url("lucide-static/icons/${name}.svg?no-inline")`;

export default plugin(({ matchComponents }) => {
  matchComponents(
    { icon: (name) => ({ "--icon": iconUrl(name) }) },
    { values: Object.fromEntries(names.map((name) => [name, name])) },
  );
});
