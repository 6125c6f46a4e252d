import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures";

const HEADER = "Ejercicio;Series;Repeticiones;Carga;Descanso";
const weekOf = (week: number) => [
  `Semana ${week}`,
  `Día 1 - Tracción ${week}`,
  "Dominadas;4;08-oct;7,5 kg;1:30",
  `Día 2 - Empuje ${week}`,
  "Flexiones;3;12;;60",
];
const sheet = (weeks: number) =>
  [HEADER, ...Array.from({ length: weeks }, (_, index) => weekOf(index + 1)).flat()].join("\r\n");

const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });
const weekLabels = (page: Page) => page.getByRole("main").getByRole("heading", { level: 2 });

async function openEditor(admin, weeks = 2) {
  const answer = await admin.page.request.post("/api/admin/program-imports?name=Verano", {
    data: sheet(weeks),
  });
  await admin.page.goto(`/admin/programs/${(await answer.json()).id}/sessions`);
  return admin.page as Page;
}

async function centreOf(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function moveDownWithKeys(page: Page, name: string) {
  await button(page, `Mover ${name}`).press("Space");
  await expect(page.getByText("Sobre la posición 1 de 2.")).toBeAttached();
  // dnd-kit starts to listen for arrows from a timer, and Chromium lets a key overtake a timer.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.keyboard.press("ArrowDown");
  await expect(page.getByText("Sobre la posición 2 de 2.")).toBeAttached();
  await page.keyboard.press("Space");
}

test("an admin imports a program, drags a week and pastes a session that an athlete then trains", async ({
  admin,
  member,
}) => {
  const { page } = admin;
  await page.goto("/admin/programs");
  await button(page, "Importar planilla").click();
  await page.getByLabel("Elegí un archivo").setInputFiles({
    name: "Plan de verano.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(sheet(12), "latin1"),
  });
  await expect(page.getByRole("dialog")).toContainText("12 semanas · 24 sesiones · 24 ejercicios");
  await expect(page.getByRole("dialog")).toContainText(/Línea 4: .*«08-oct»; se leyó como «8-10»/);
  await button(page, "Importar programa").click();
  await expect(page.getByRole("heading", { name: "Plan de verano" })).toBeVisible();

  const [from, to] = await Promise.all(
    [2, 1].map((week) => centreOf(button(page, `Mover Semana ${week}`))),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await expect(page.getByText("Sobre la posición 1 de 12.")).toBeAttached();
  await page.mouse.up();
  await expect(page.getByText("Orden de semanas guardado")).toBeVisible();
  await page.reload();
  await expect(weekLabels(page).first()).toHaveText("Semana 2");

  await button(page, "Editar Día 1 - Tracción 2").click();
  await page
    .getByLabel("Pegá la tabla")
    .fill("Bloque principal\nRemo en anillas\t5\t10\t\t2 min\nColgado\t2\t30 s\t\ta gusto");
  await expect(page.getByRole("row", { name: "Remo en anillas" })).toContainText("2 min (120 s)");
  await expect(page.getByText("Línea 3: no se entiende «a gusto» como descanso")).toBeVisible();
  await expect(page.getByLabel("Ejercicios (JSON)")).toHaveValue(
    /"name": "Remo en anillas", "series": 5/,
  );
  await button(page, "Guardar").click();
  await expect(page.getByText("Sesión actualizada correctamente.")).toBeVisible();

  const ana = await member("Ana");
  await ana.enrol(Number(page.url().match(/programs\/(\d+)/)[1]));
  await ana.page.goto("/dashboard");
  const today = ana.page.getByRole("region", { name: "Mi Sesión de Hoy" });
  await expect(today.getByRole("heading", { name: "Día 1 - Tracción 2" })).toBeVisible();
  await expect(today.getByRole("row", { name: "Remo en anillas" })).toContainText("2 min");
  await button(ana.page, "Completar Sesión").click();
  await button(ana.page, "Guardar sesión").click();
  await expect(ana.page.getByTestId("points")).toHaveText("50 VALKA");
});

test("a program is built by hand, exported, duplicated and deleted", async ({
  admin: { page },
}) => {
  const dialog = page.getByRole("dialog");
  await page.goto("/admin/programs");
  await button(page, "Nuevo programa").click();
  await button(dialog, "Guardar").click();
  await expect(dialog).toContainText("El nombre es obligatorio");
  await dialog.getByLabel("Nombre").fill("Invierno");
  await button(dialog, "Guardar").click();
  await page.getByRole("link", { name: "Invierno" }).click();

  await expect(page.getByText("Sin publicar")).toBeVisible();
  await button(page, "Añadir Semana").dblclick({ delay: 60 });
  await expect(button(page, "Añadir Semana")).toBeEnabled();
  await expect(weekLabels(page)).toHaveText(["Semana 1"]);
  await button(page, "Semana 1").click();
  await page.getByLabel("Nombre de la semana").fill("Base");
  await page.keyboard.press("Enter");
  await button(page, "Añadir Sesión").click();
  await page.getByLabel("Pegá la tabla").fill("Día 1 - Piernas\nPistol\t3\t5");
  await button(page, "Guardar").click();
  await button(page, "Duplicar Día 1 - Piernas").click();
  await expect(page.getByText("2.Día 1 - Piernas (Copia)")).toBeVisible();
  await button(page, "Declarar 1 sem. × 2").click();
  await expect(page.getByText("Declarado:")).toBeHidden();

  await page.goto("/admin/programs");
  await button(page, "Acciones de Invierno").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Exportar a CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Pistol;3;5");

  await button(page, "Acciones de Invierno").click();
  await button(page, "Duplicar").click();
  await button(page, "Acciones de Invierno (Copia)").click();
  await button(page, "Eliminar").click();
  await button(dialog, "Eliminar").click();
  await expect(page.getByText("Programa eliminado.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Invierno" })).toHaveCount(1);
});

test("the keyboard reorders sessions, and an order that is not saved is rolled back", async ({
  admin,
}) => {
  const page = await openEditor(admin);
  await moveDownWithKeys(page, "Día 1 - Tracción 1");
  await expect(page.getByText("Orden de sesiones guardado")).toBeVisible();
  await expect(page.getByText("2.Día 1 - Tracción 1")).toBeVisible();

  const held = new Promise((resolve) => page.route("**/ordering", resolve));
  await moveDownWithKeys(page, "Semana 1");
  await expect(weekLabels(page)).toHaveText(["Semana 2", "Semana 1"]);
  await (await held).abort();
  await expect(page.getByText("Error reordenando semanas")).toBeVisible();
  await expect(weekLabels(page)).toHaveText(["Semana 1", "Semana 2"]);
});

test("the second admin to save gets a conflict and keeps their text", async ({ admin }) => {
  const page = await openEditor(admin);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const [tab, exercise] of [
    [page, "Remo"],
    [other, "Pistol"],
  ]) {
    await button(tab, "Editar Día 1 - Tracción 1").click();
    await tab.getByLabel("Pegá la tabla").fill(`${exercise}\t3\t5`);
  }
  await button(other, "Guardar").click();
  await expect(other.getByText("Sesión actualizada correctamente.")).toBeVisible();

  await button(page, "Guardar").click();
  await page.getByText("Ver su versión").click();
  await expect(page.getByRole("rowheader", { name: "Pistol" })).toBeVisible();
  await expect(page.getByLabel("Pegá la tabla")).toHaveValue("Remo\t3\t5");
  await button(page, "Guardar mi versión").click();
  await expect(page.getByText("Sesión actualizada correctamente.")).toBeVisible();
});

test("JSON edits reach the table, and leaving them unsaved asks first", async ({ admin }) => {
  const page = await openEditor(admin);
  await button(page, "Editar Día 1 - Tracción 1").click();
  await page.getByLabel("Ejercicios (JSON)").fill('[\n{"name": "Remo",}]');
  await expect(page.getByText("línea 2, columna 17: sobra una coma")).toBeVisible();
  await page.getByLabel("Ejercicios (JSON)").fill('[{"name": "Remo", "sets": 3, "rest_sec": 45}]');
  await expect(page.getByLabel("Pegá la tabla")).toHaveValue(/Remo\t3\t\t\t45/);

  await button(page, "Editar Día 2 - Empuje 1").click();
  await button(page, "Seguir editando").click();
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  await page.evaluate(() => location.assign("/admin/programs"));
  expect(await asked).toBe("beforeunload");

  await button(page, "Cancelar").click();
  await button(page, "Descartar").click();
  await expect(page.getByRole("form", { name: "Editar sesión" })).toBeHidden();
});

test.describe("phone", () => {
  test.use(PHONE);

  test("edits say how many athletes they touch, and keep another admin's", async ({
    admin,
    member,
  }) => {
    const page = await openEditor(admin);
    const id = Number(page.url().match(/programs\/(\d+)/)[1]);
    await (await member("Ana")).enrol(id);
    const dialog = page.getByRole("dialog").last();

    await button(page, "Eliminar Semana 2").click();
    await expect(dialog).toContainText(
      "Afecta a 1 alumno que está haciendo el programa. 1 todavía la tiene pendiente.",
    );
    await button(dialog, "Eliminar").click();
    await button(page, "Declarar 1 sem. × 2").click();
    await expect(dialog).toContainText("Afecta a 1 alumno");
    await button(dialog, "Cambiar duración").click();
    await expect(page.getByText("Declarado:")).toBeHidden();

    await button(page, "Acciones del programa").click();
    await button(page, "Editar programa").click();
    const theirs = {
      name: "Otoño",
      level: "advanced",
      weeks: 1,
      sessions_per_week: 2,
      active: false,
    };
    await page.request.put(`/api/admin/programs/${id}`, { data: theirs });
    await dialog.getByLabel("Nombre").fill("Primavera");
    await button(dialog, "Guardar").click();
    await expect(button(dialog, "Guardar mi versión")).toBeInViewport();
    await button(dialog, "Guardar mi versión").click();
    await expect(page.getByRole("heading", { name: "Primavera" })).toBeVisible();
    await expect(page.getByText("Inactivo")).toBeVisible();
  });

  test("a pasted sheet outlives Escape, and a lost answer imports it once", async ({
    admin: { page },
  }) => {
    await page.goto("/admin/programs");
    await button(page, "Importar planilla").click();
    await page.getByLabel("O pegá las celdas").fill(sheet(1));
    for (const dialogs of [2, 1, 2, 1, 2]) {
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(dialogs);
    }
    await button(page, "Seguir editando").click();
    await button(page, "Ver vista previa").click();
    await page.getByLabel("Nombre").fill("Verano");
    await page.route(
      "**/program-imports?*",
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    await button(page, "Importar programa").click();
    await expect(page.locator("form").getByRole("alert")).toContainText("No hay conexión");
    await button(page, "Importar programa").click();
    await expect(page.getByRole("heading", { name: "Verano" })).toBeVisible();
    await page.goto("/admin/programs");
    await expect(page.getByRole("link", { name: "Verano" })).toHaveCount(1);
  });

  test("a finger reorders sessions", async ({ admin }) => {
    const page = await openEditor(admin);
    const from = await centreOf(button(page, "Mover Día 1 - Tracción 1"));
    const to = await centreOf(button(page, "Mover Día 2 - Empuje 1"));
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const y of [from.y + 20, from.y + 30, to.y]) await touch("touchMove", { x: from.x, y });
    await expect(page.getByText("Sobre la posición 2 de 2.")).toBeAttached();
    await touch("touchEnd");
    await expect(page.getByText("Orden de sesiones guardado")).toBeVisible();
    await expect(page.getByText("2.Día 1 - Tracción 1")).toBeVisible();
  });
});
