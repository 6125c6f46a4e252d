// @vitest-environment node

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");

/** Lints one made-up file under the project's own Biome settings. */
function lint(file: string, imported: string) {
  const project = mkdtempSync(join(tmpdir(), "valka-lint-"));
  const path = join(project, "frontend/src", file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `import { thing } from "${imported}";\nexport const copy = thing;\n`);
  cpSync(join(ROOT, "biome.json"), join(project, "biome.json"));
  const biome = join(ROOT, "node_modules/.bin/biome");
  const result = spawnSync(biome, ["lint", "--vcs-enabled=false"], {
    cwd: project,
    encoding: "utf8",
  });
  rmSync(project, { recursive: true });
  return result;
}

test.each([
  ["shared/a.ts", "@/features/auth/api"],
  ["shared/ui/a.ts", "../../islands/dashboard"],
  ["features/auth/a.ts", "@/features/reviews/api"],
  ["features/auth/a.ts", "../reviews/api"],
  ["features/auth/parts/a.ts", "../../reviews/api"],
  ["features/auth/a.ts", "@/islands/dashboard"],
  ["islands/a.ts", "./dashboard"],
])("%s may not import %s", (file, imported) => {
  const { status, stderr } = lint(file, imported);
  expect(stderr).toContain("noRestrictedImports");
  expect(status).toBe(1);
});

test.each([
  ["islands/a.ts", "@/features/auth/api"],
  ["features/auth/a.ts", "@/shared/toast"],
  ["features/auth/a.ts", "./parts/b"],
  ["features/auth/parts/a.ts", "../api"],
])("%s may import %s", (file, imported) => {
  expect(lint(file, imported).status).toBe(0);
});
