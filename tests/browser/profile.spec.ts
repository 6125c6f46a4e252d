import { readFile } from "node:fs/promises";
import { expect, PASSWORD, test } from "./support/fixtures";

test("a record takes a decimal comma, keeps its date in any zone, and can be edited and deleted", async ({
  member,
}) => {
  const { page, api } = await member("Ana");
  await page.goto("/profile#records");
  const marks = page.getByRole("region", { name: "Marcas" });
  await page.getByLabel("Ejercicio").fill(" peso  MUERTO");
  await page.getByLabel("Valor").fill("0");
  await page.getByLabel("Fecha").fill("2025-03-01");
  await page.getByRole("button", { name: "Registrar PR" }).click();
  await expect(page.locator("form").getByRole("alert")).toContainText("Debe ser un número > 0.");
  await page.getByLabel("Valor").fill("72,5");
  await page.getByRole("button", { name: "Registrar PR" }).click();
  await expect(marks).toContainText("72,5 kg");

  for (const time_zone of ["Pacific/Pago_Pago", "Pacific/Kiritimati"]) {
    await api("PATCH", "/api/me", { time_zone });
    await page.reload();
    await expect(marks).toContainText("01 mar, 2025");
  }

  await page.getByRole("button", { name: "Editar Peso Muerto" }).click();
  await page.getByLabel("Valor").fill("80");
  await page.getByRole("button", { name: "Guardar cambios" }).click();
  await page.getByRole("button", { name: "Historial" }).click();
  await page.getByRole("button", { name: "Ver gráfico de Peso Muerto" }).click();
  await expect(page.getByRole("img", { name: "80 kg el 01 mar, 2025" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Eliminar Peso Muerto" }).click();
  await page
    .getByRole("dialog", { name: "¿Eliminar PR?" })
    .getByRole("button", { name: "Eliminar" })
    .click();
  await expect(page.getByText("Todavía no hay PRs")).toBeVisible();
});

test("an objective is created, paused and deleted", async ({ member }) => {
  const { page } = await member("Ana");
  await page.goto("/profile#objectives");
  const list = page.getByRole("list", { name: "Objetivos" });
  await page.getByRole("button", { name: "Nuevo objetivo" }).click();
  await page.getByLabel("Título").fill("Muscle-up");
  await page.getByLabel("Fecha límite").fill("2030-03-01");
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(list).toContainText("01 mar 2030");

  await page.getByRole("button", { name: "Editar Muscle-up" }).click();
  await page.getByLabel("Estado").selectOption("En pausa");
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(list).toContainText("En pausa");

  await page.getByRole("button", { name: "Eliminar Muscle-up" }).click();
  await expect(page.getByRole("dialog")).toContainText("toda la comunidad");
  await page.getByRole("dialog").getByRole("button", { name: "Eliminar" }).click();
  await expect(page.getByText("Todavía no hay objetivos")).toBeVisible();
});

test("a member edits their profile, downloads their data and deletes their account", async ({
  member,
}) => {
  const { page } = await member("Ana");
  await page.goto("/profile/edit");
  const photo = page.getByLabel("Elegir foto");
  await photo.setInputFiles({
    name: "foto.png",
    mimeType: "image/png",
    buffer: Buffer.from("GIF89a"),
  });
  await expect(page.locator("form").getByRole("alert")).toContainText(
    "Formato no soportado. Usa PNG o JPG.",
  );
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await photo.setInputFiles({ name: "foto.png", mimeType: "image/png", buffer });
  await page.getByLabel("Nombre", { exact: true }).fill("Ana Paz");
  await page.getByLabel("Nombre de usuario").fill("@AnaPaz");
  await page.getByRole("button", { name: "Guardar cambios" }).click();

  await expect(page.getByText("Tu perfil ha sido actualizado.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("@anapaz");
  await expect(page.locator("main img")).toHaveJSProperty("naturalWidth", 64);

  await page.getByRole("link", { name: "Editar perfil" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Descargar JSON" }).click();
  const data = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(data.members[0].display_name).toBe("Ana Paz");

  await page.getByRole("button", { name: "Eliminar mi cuenta" }).click();
  await page.getByRole("dialog").getByLabel("Tu contraseña").fill(PASSWORD);
  await page.getByRole("button", { name: "Eliminar para siempre" }).click();
  await expect(page.getByText("Tu cuenta fue eliminada")).toBeVisible();
  expect((await page.request.get("/api/me")).status()).toBe(401);
});

test("the history shows a completed session, its points and its badge", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await ana.enrol();
  await ana.train({ rpe: 8.5, notes: "Buen día" });
  await expect.poll(async () => (await ana.api("GET", "/api/dashboard")).settling).toBe(false);

  await page.goto("/history");
  await expect(page.getByRole("region", { name: "Calendario" })).toContainText("1 sesión del");
  await expect(page.getByRole("region", { name: "Sesiones" })).toContainText("RPE 8,5");
  await page.getByRole("tab", { name: "Puntos" }).click();
  await expect(page.getByRole("region", { name: "Mis puntos" })).toContainText("+50");
  await page.getByRole("tab", { name: "Logros" }).click();
  await expect(page.getByRole("img", { name: "Por ganar" })).toHaveCount(4);
});

test("a profile that does not exist leads to the dashboard with an error", async ({ member }) => {
  const { page } = await member("Ana");
  await page.goto("/profile/nadie", { waitUntil: "commit" });
  await expect(page.getByText("No se pudo cargar el perfil del usuario.")).toBeVisible();
  await expect(page).toHaveURL("/dashboard");
});
