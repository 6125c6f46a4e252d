import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

/** A real WebM of about half a second, recorded by the browser from a canvas. */
async function recordClip(page: Page) {
  const bytes = await page.evaluate(async () => {
    const canvas = document.createElement("canvas");
    const paint = setInterval(() => canvas.getContext("2d")?.fillRect(0, 0, 9, 9), 20);
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
    const parts: Blob[] = [];
    await new Promise((stopped) => {
      recorder.onstop = stopped;
      recorder.ondataavailable = ({ data }) => {
        parts.push(data);
        if (parts.filter((part) => part.size > 0).length === 3 && recorder.state === "recording")
          recorder.stop();
      };
      recorder.start(150);
    });
    clearInterval(paint);
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  });
  return { name: "clase.webm", mimeType: "video/webm", buffer: Buffer.from(bytes) };
}

test("an admin writes a lesson with an uploaded video, and a visitor finds and plays it", async ({
  page: visitor,
  admin: { page },
}) => {
  await page.goto("/admin");
  await page
    .getByRole("main")
    .getByRole("link", { name: /^Biblioteca/ })
    .click();
  await page.getByRole("button", { name: "Nueva Categoría" }).click();
  await page.getByLabel("Nombre").fill("Anillas");
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(page.getByText("Categoría creada.")).toBeVisible();

  await page
    .getByRole("region", { name: "Anillas" })
    .getByRole("button", { name: "Nueva Lección" })
    .click();
  await page.getByLabel("Agregar ideas").fill("Girá las anillas, sumá 1,5 kg");
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(page.getByLabel("Título")).toHaveAccessibleDescription("El título es obligatorio");
  await page.getByLabel("Título").fill("Sostén en anillas");

  const clip = await recordClip(page);
  const held = Promise.withResolvers<void>();
  await page.route("**/api/admin/video-uploads", (route) =>
    held.promise.then(() => route.continue()),
  );
  await page.locator("input[type=file]").setInputFiles(clip);
  await expect(page.getByRole("progressbar", { name: "Progreso de la subida" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Guardar" })).toBeDisabled();
  held.resolve();
  await expect(page.getByLabel("URL del video")).toHaveValue(/^\/uploads\/.+\.webm$/);
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(page.getByText("Lección creada.")).toBeVisible();

  await visitor.goto("/library");
  await visitor.getByRole("searchbox").fill("SOSTEN anilla");
  await visitor.getByRole("button", { name: "Buscar" }).click();
  await visitor.getByRole("link", { name: "VER LECCIÓN" }).click();
  await expect(visitor.getByRole("article").getByRole("listitem")).toHaveText([
    /Girá las anillas$/,
    /sumá 1,5 kg$/,
  ]);
  const width = () =>
    visitor.locator("video").evaluate((video: HTMLVideoElement) => video.videoWidth);
  await expect.poll(width).toBe(300);
});

test("editing a lesson keeps the commas of its ideas, and closing it unsaved asks first", async ({
  admin: { page, api },
}) => {
  const firstLesson = async () => (await api("GET", "/api/library")).categories[0].lessons[0];
  const before = await firstLesson();
  expect(before.bullets.join(" ")).toContain(",");
  await page.goto("/admin/library");
  await page.getByRole("button", { name: `Editar lección ${before.title}` }).click();
  await page.getByLabel("Agregar errores").fill("Llegar tarde, sin agua");
  await page.getByRole("button", { name: "Agregar como una sola frase" }).click();

  await page.getByRole("button", { name: "Cancelar" }).click();
  await page
    .getByRole("dialog", { name: "¿Descartar los cambios?" })
    .getByRole("button", { name: "Seguir editando" })
    .click();
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(page.getByText("Lección actualizada.")).toBeVisible();
  expect(await firstLesson()).toMatchObject({
    bullets: before.bullets,
    task: before.task,
    errors: [...before.errors, "Llegar tarde, sin agua"],
  });

  await page.getByRole("button", { name: `Eliminar lección ${before.title}` }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Eliminar" }).click();
  await expect(page.getByText("Lección eliminada.")).toBeVisible();
  await expect(page.getByRole("link", { name: before.title })).toHaveCount(0);
});

test("an admin who saves a lesson second is told, and keeps their text", async ({
  admin: { page, api },
}) => {
  const firstLesson = async () => (await api("GET", "/api/library")).categories[0].lessons[0];
  const opened = await firstLesson();
  await page.goto("/admin/library");
  await page.getByRole("button", { name: `Editar lección ${opened.title}` }).click();
  await page.getByLabel("Título").fill("Mi versión");
  await api("PUT", `/api/admin/lessons/${opened.id}`, { ...opened, title: "La suya" });
  await page.getByRole("button", { name: "Guardar" }).click();

  await expect(page.getByText("Tu texto sigue acá.")).toBeInViewport();
  await expect(page.getByLabel("Título")).toHaveValue("Mi versión");
  expect((await firstLesson()).title).toBe("La suya");
  await page.getByRole("button", { name: "Guardar mi versión" }).click();
  await expect(page.getByText("Lección actualizada.")).toBeVisible();
  expect((await firstLesson()).title).toBe("Mi versión");
});

test("YouTube's player is asked for only after a press, and with a referrer", async ({
  page,
  admin,
  server,
}) => {
  const referrers: (string | undefined)[] = [];
  await page.route("https://i.ytimg.com/**", (route) => route.fulfill({ status: 204 }));
  await page.route("https://www.youtube-nocookie.com/**", (route) => {
    referrers.push(route.request().headers().referer);
    return route.fulfill({ contentType: "text/html", body: "<p>player</p>" });
  });
  const lesson = await admin.api("POST", "/api/admin/lessons", {
    category_id: 1,
    title: "Remo",
    video_url: "youtu.be/aB3dE5gH7jK",
  });

  await page.goto(lesson.path);
  const play = page.getByRole("button", { name: "Reproducir: Remo" });
  await expect(play).toBeVisible();
  expect(referrers).toEqual([]);
  await play.click();

  await expect(page.frameLocator("iframe").getByText("player")).toBeVisible();
  expect(referrers).toEqual([`${server.url}/`]);
});

test.describe("with a limit of 1 MB", () => {
  test.use({ settings: { VALKA_MAX_VIDEO_MB: "1" } });

  test("a file that is too large or not a video is refused, and the form keeps its text", async ({
    admin: { page },
  }) => {
    await page.goto("/admin/library");
    await page.getByRole("button", { name: "Nueva Lección" }).first().click();
    await page.getByLabel("Título").fill("Remo");
    const address = page.getByLabel("URL del video");
    const choose = (buffer: Buffer) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "a.mp4", mimeType: "video/mp4", buffer });
    await expect(address).toHaveAccessibleDescription(/hasta 1 MB/);

    await choose(Buffer.alloc(2_000_000));
    await expect(address).toHaveAccessibleDescription(/El video excede 1 MB/);
    await choose(Buffer.from("una planilla"));
    await expect(address).toHaveAccessibleDescription("Formato no soportado. Usá MP4, MOV o WebM.");
    await expect(page.getByLabel("Título")).toHaveValue("Remo");
  });
});
