// Writes a Brotli and a gzip copy beside each built file, so that the server never compresses one.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

export function precompress(): Plugin {
  return {
    name: "valka:precompress",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const names = Object.keys(bundle).filter((name) => /^assets\/.*\.(js|css|wasm)$/.test(name));
      await Promise.all(names.map((name) => compress(join(dir, name))));
    },
  };
}

async function compress(path: string) {
  const content = await readFile(path);
  for (const [extension, encode] of Object.entries(encoders)) {
    await writeFile(`${path}.${extension}`, await encode(content));
  }
}
