import type { Locator, Page } from "@playwright/test";
import { EVERY_DAY, expect, PHONE, test } from "./support/fixtures";
import { button, logSets, startWorkout, visitOnce } from "./support/workout";

// What an iPhone's browser leaves to the page.
test.use({ ...PHONE, viewport: { width: 390, height: 664 }, serviceWorkers: "allow" });

const bar = (page: Page) => page.getByRole("navigation", { name: "Principal" });
const link = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name, exact: true });

/** Whole, above the bottom bar, with no scrolling. */
async function expectOnFirstScreen(page: Page, ...parts: Locator[]) {
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const part of parts) {
    await expect(part).toBeVisible();
    const [box, bottom] = [await part.boundingBox(), await bar(page).boundingBox()];
    expect(box && box.y + box.height, String(part)).toBeLessThanOrEqual(bottom?.y ?? 0);
  }
}

test("today's session and Entrenar are on the first screen, however much else is", async ({
  member,
}) => {
  const ana = await member("María de los Ángeles Rodríguez");
  const { page } = ana;
  const session = [page.getByRole("heading", { name: /^Día \d/ }), link(page, "Entrenar")];
  await visitOnce(ana);
  await expectOnFirstScreen(page, ...session);
  await expect(page.getByRole("region", { name: "Próximo escalón" })).toContainText("Meta:");

  await ana.train();
  await page.reload();
  await expect(page.getByText("Listo para entrenar sin conexión")).toBeVisible();
  await expect(page.getByRole("img", { name: /: Entrenado$/ })).toHaveCount(1);
  await expect(page.getByRole("img", { name: /: Planificado$/ })).toHaveCount(6);
  await expect(page.getByRole("region", { name: "Mi Progreso" })).toContainText("Semana 1");

  await startWorkout(page);
  await logSets(page, 1);
  await page.context().setOffline(true);
  await page.goto("/dashboard");
  const notes = [page.getByText("Estás sin conexión."), page.getByText("Hoy ya entrenaste.")];
  await expectOnFirstScreen(page, ...notes, link(page, "Continuar"), ...session);
});

test("with no program, and on a rest day, the first screen still leads to training", async ({
  member,
}) => {
  const ana = await member("Ana");
  const { page } = ana;
  await page.goto("/dashboard");
  await expectOnFirstScreen(
    page,
    link(page, "Ver programas"),
    link(page, "Entrenar por mi cuenta"),
  );

  const { today } = await ana.api("GET", "/api/dashboard");
  const [{ id: program_id }] = await ana.api("GET", "/api/programs");
  const training_days = [EVERY_DAY[(EVERY_DAY.indexOf(today.weekday) + 3) % 7]];
  await ana.api("POST", "/api/enrollments", { program_id, training_days });
  await page.reload();
  const next = page.getByText(/^Seguís el .+: Día 1/);
  await expectOnFirstScreen(page, next, button(page, "Entrenar igual"));
  await button(page, "Entrenar igual").click();
  await expectOnFirstScreen(page, link(page, "Entrenar"));

  await bar(page).getByRole("link", { name: "Entrenar" }).click();
  await expect(page).toHaveURL("/train");

  await page.setViewportSize({ width: 320, height: 568 });
  await bar(page).getByRole("link", { name: "Clases" }).click();
  await expect(page).toHaveURL("/classes");
  await expect(bar(page).locator(".nav-tab")).toHaveText(
    ["Inicio", "Entrenar", "Clases", "Chat", "Menú"].map((label) => new RegExp(label)),
  );
  expect(await bar(page).evaluate((nav) => nav.scrollWidth)).toBe(320);
});

test("the bar counts messages and requests, and its menu tells them apart", async ({
  member,
  admin,
}) => {
  const [ana, beto] = [await member("Ana"), await member("Beto")];
  await beto.api("POST", "/api/friendships", { member_id: ana.id });
  for (const body of ["Hola", "¿Venís hoy?"])
    await admin.api("POST", `/api/conversations/${ana.id}/messages`, { body });

  // A page that all members share.
  const { page } = ana;
  await page.goto("/programs");
  const count = (name: string) => bar(page).getByRole("img", { name, exact: true });
  await expect(count("2 mensajes sin leer y 1 solicitud de amistad")).toHaveText("3");
  await bar(page).getByText("Menú").click();
  await expect(bar(page).getByRole("link", { name: "Mensajes" })).toContainText("2");
  await bar(page).getByRole("link", { name: "Solicitudes de amistad 1" }).click();

  await button(page, "Aceptar a Beto").click();
  await expect(count("2 mensajes sin leer")).toHaveText("2");
  await bar(page).getByText("Menú").click();
  await expect(bar(page).getByText("Solicitudes de amistad")).toBeHidden();
});
