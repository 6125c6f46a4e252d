// What a phone brings: its camera's files, a small screen, and a login that ends under a page.

import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect, PASSWORD, PHONE, test } from "./support/fixtures";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** An APP1 segment whose one EXIF entry says "turn 90° clockwise". */
const TURNED = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";

/** 48 megapixels and 12 MB, stored with red on the left: upright, red is at the top. */
async function cameraPhoto(page: Page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 8064, height: 6048 });
    const context = canvas.getContext("2d", { alpha: false });
    context.fillStyle = "red";
    context.fillRect(0, 0, 4032, 6048);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(dataUrl.split(",")[1], "base64");
  const parts = [jpeg.subarray(0, 2), Buffer.from(TURNED, "hex"), jpeg.subarray(2)];
  return { name: "IMG_0042.jpg", mimeType: "image/jpeg", buffer: Buffer.concat(parts, 12e6) };
}

function describeImage(page: Page, url: string) {
  return page.evaluate(async (address) => {
    const image = await createImageBitmap(await (await fetch(address)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const isRed = (x, y) => context.getImageData(x, y, 1, 1).data[0] > 200;
    const redIsOnTop = isRed(image.width - 9, 9) && !isRed(9, image.height - 9);
    return { width: image.width, height: image.height, redIsOnTop };
  }, url);
}

test("a camera's photo becomes an upright avatar and cover, and its video plays", async ({
  admin,
}) => {
  const { page } = admin;
  await page.goto("/profile/edit");
  const photo = await cameraPhoto(page);
  await page.getByLabel("Elegir foto").setInputFiles(photo);
  await expect(button(page, "Quitar")).toBeVisible();
  // A refused second choice leaves the first, and an error of its own above the name's.
  await page.getByLabel("Elegir foto").setInputFiles({ ...photo, buffer: Buffer.from("GIF89a") });
  await expect(page.getByText("No se pudo subir el avatar.")).toBeInViewport();
  await page.getByLabel("Nombre", { exact: true }).fill("");
  await button(page, "Guardar cambios").click();
  await expect(page.locator("form").getByText("El nombre es obligatorio")).toBeInViewport();
  await page.getByLabel("Nombre", { exact: true }).fill("Vale");
  await button(page, "Guardar cambios").click();
  await expect(page.getByText("Tu perfil ha sido actualizado.")).toBeVisible();
  const { photo_url } = await admin.api("GET", "/api/me");
  expect(await describeImage(page, photo_url)).toEqual({
    width: 256,
    height: 256,
    redIsOnTop: true,
  });

  await page.goto("/admin/programs");
  await button(page, "Nuevo programa").click();
  await page.locator("input[type=file]").setInputFiles(photo);
  const cover = page.getByLabel("Portada");
  await expect(cover).toHaveValue(/^\/uploads\//);
  expect(await describeImage(page, await cover.inputValue())).toEqual({
    width: 1200,
    height: 1600,
    redIsOnTop: true,
  });

  await page.goto("/admin/library");
  await button(page, "Nueva Lección").first().click();
  const choose = (name: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles(resolve(import.meta.dirname, "../library/videos", name));
  await choose("hevc.mov");
  await expect(page.getByLabel("URL del video")).toHaveAccessibleDescription(/Más compatible/);
  await choose("h264.mov");
  await page.locator("video").evaluate((video: HTMLVideoElement) => video.play());
  await expect(page.locator("video")).toHaveJSProperty("ended", true);
  await expect(page.locator("video")).toHaveJSProperty("videoWidth", 64);
});

test("signing in leads to the link that was opened, and again keeps an open form", async ({
  page,
  member,
}) => {
  const ana = await member("Ana");
  async function signIn() {
    await button(page, "Entrar").click();
    const dialog = page.getByRole("dialog", { name: "Iniciar Sesión" });
    await dialog.getByLabel("E-mail").fill(ana.email);
    await dialog.getByLabel("Contraseña").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(page.getByText("¡Bienvenido de vuelta!")).toBeVisible();
  }

  await page.goto("/profile#objectives");
  await expect(page).toHaveURL("/#objectives");
  await signIn();
  await expect(page).toHaveURL("/profile#objectives");

  await button(page, "Nuevo objetivo").click();
  await page.getByLabel("Título").fill("Muscle-up");
  await ana.api("POST", "/api/auth/logout", {});
  await button(page, "Guardar").click();
  await expect(page.getByText("Iniciá sesión de nuevo")).toBeInViewport();
  await signIn();
  await button(page, "Guardar").click();
  await expect(page.getByRole("list", { name: "Objetivos" })).toContainText("Muscle-up");
  await expect(page.getByText("Iniciá sesión de nuevo")).toBeHidden();
});
