// Saves a screen once it is at rest.

import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect } from "../browser/support/fixtures";

const FOLDER = resolve(import.meta.dirname, "../../docs/pictures");
const MAX_BYTES = 90_000;

export async function savePicture(page: Page, name: string) {
  await expect(page.locator(".loading-spinner:visible, .skeleton:visible")).toHaveCount(0);
  await expect(page.getByLabel("Cerrar aviso")).toBeHidden();
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    for (const image of document.images) image.loading = "eager";
    await Promise.all([document.fonts.ready, ...[...document.images].map((it) => it.decode())]);
  });
  const picture = await page.screenshot({ type: "jpeg", quality: 80, animations: "disabled" });
  expect(picture.length, `the bytes of ${name}`).toBeLessThan(MAX_BYTES);
  await writeFile(resolve(FOLDER, `${name}.jpg`), picture);
}
