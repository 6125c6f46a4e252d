import { expect, test } from "./support/fixtures";

test("an announcement keeps its text through a lost answer, is sent once and is read from the dashboard", async ({
  admin: { page },
  member,
}) => {
  const ana = await member("Ana");
  const text = "Llueve & truena.\n<b>Hoy</b> bajo techo.";

  await page.goto("/admin/announcements");
  await expect(page.getByText("Le llega a 1 persona.")).toBeVisible();
  await page.getByLabel("Anuncio", { exact: true }).fill(text);
  await page.route(
    "**/api/admin/announcements",
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await page.getByRole("button", { name: "Enviar anuncio" }).click();
  await expect(page.getByRole("alert")).toContainText("No hay conexión");
  await page.getByRole("button", { name: "Enviar anuncio" }).click();
  await expect(page.getByText("Anuncio enviado")).toBeVisible();
  await expect(page.getByRole("link", { name: "Compartir por WhatsApp" }).first()).toHaveAttribute(
    "href",
    "https://wa.me/?text=Llueve%20%26%20truena.%0A%3Cb%3EHoy%3C%2Fb%3E%20bajo%20techo.",
  );
  await expect(page.getByText("Enviado a 1 persona")).toHaveCount(1);

  await ana.page.goto("/dashboard");
  const notice = ana.page.getByRole("region", { name: "Anuncio sin leer" });
  const read = ana.page.waitForResponse("**/reading");
  await notice.getByRole("link").click();
  await expect(ana.page.getByRole("article")).toContainText("<b>Hoy</b> bajo techo.");
  await read;
  expect(await ana.api("GET", "/api/unread-announcements")).toEqual({ announcements: [] });
});
