import { audit } from "./support/audit";
import { expect, test } from "./support/fixtures";

const SMALL_PHONE = { width: 390, height: 664 };
const picture = (name: string) => `${import.meta.dirname}/../../assets/static/${name}`;

test.use({ serviceWorkers: "allow", settings: { VALKA_CLUB_EMAIL: "hola@club.example" } });

test("an admin makes the site and the installed app her club's", async ({ admin, newPage }) => {
  const { page } = admin;
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/admin/club");
  const save = page.getByRole("button", { name: "Guardar" });
  await expect(save).toBeInViewport();
  await expect(page.getByLabel("E-mail del club")).not.toBeEditable();
  async function upload(button: string, files: string[]) {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button }).click();
    await (await chooser).setFiles(files.map(picture));
  }

  await page.getByLabel("Nombre del club").fill("Barras del Sur Calistenia");
  await page.getByLabel("Ciudad").fill("Paso de los Toros");
  await upload("Subir logo", ["icons/icon-512.png"]);
  await page.getByLabel("Días y horarios").fill("Martes y jueves, 19:00\nSábados, 10:00");
  await page.getByLabel("Lugar").fill("Plaza de Deportes");
  await page.getByLabel("WhatsApp").fill("099 123 45");
  await upload("Agregar fotos", ["icons/icon-192.png", "social.png"]);
  await page.getByLabel("Qué se ve en la foto 1").fill("El escudo");
  await page.getByLabel("Qué se ve en la foto 2").fill("Una bandera humana");
  await page.getByRole("button", { name: "Adelantar la foto 2" }).click();
  await save.click();
  await expect(page.getByText("Escribí el número completo")).toBeInViewport();

  await page.getByLabel("WhatsApp").fill("099 123 456");
  await admin.api("PATCH", "/api/admin/club", { address: "El puente", hours: "De tarde" });
  await save.click();
  await expect(page.getByText("Lugar: El puente")).toBeInViewport();
  await page.getByRole("button", { name: "Dejar lo suyo" }).click();
  await save.click();
  await expect(page).toHaveTitle("Datos del club | Barras del Sur Calistenia");
  await expect(page.getByLabel("WhatsApp")).toHaveValue("+598 99 123 456");
  await expect(page.getByLabel("Horario de atención")).toHaveValue("De tarde");

  const visitor = await newPage();
  await visitor.setViewportSize(SMALL_PHONE);
  await visitor.goto("/");
  await expect(visitor.getByText("Martes y jueves, 19:00")).toBeInViewport();
  await expect(visitor.getByText("El puente, Paso de los Toros")).toBeInViewport();
  const photos = visitor.getByRole("region", { name: "Así entrenamos" }).getByRole("img");
  await expect(photos.first()).toHaveAccessibleName("Una bandera humana");
  await audit(visitor, "a club's own landing");
  await photos.first().scrollIntoViewIfNeeded();
  await expect(photos.first()).toHaveJSProperty("naturalWidth", 1200);

  await page.goto("/dashboard");
  const logo = await page.locator("body").getAttribute("data-club-logo");
  const isSaved = (path: string) => caches.match(path, { ignoreVary: true }).then(Boolean);
  await expect.poll(() => page.evaluate(isSaved, String(logo))).toBe(true);
  const notice = async () => (await caches.match("/offline", { ignoreVary: true }))?.text();
  await expect
    .poll(() => page.evaluate(notice))
    .toContain("Sin conexión | Barras del Sur Calistenia");
});
