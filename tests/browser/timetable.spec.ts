import { expect, test } from "./support/fixtures";

test("a coach writes the timetable, and cancels for rain in three taps", async ({
  admin,
  member,
}) => {
  const { page } = admin;
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("/admin/classes");
  await page.getByRole("button", { name: "Clase semanal" }).click();
  await page.getByRole("button", { name: "Martes" }).click();
  await page.getByLabel("Desde").fill(new Date(Date.now() + 2 * 864e5).toISOString().slice(0, 10));
  await page.getByRole("button", { name: "Agregar al horario" }).click();
  await expect(page.getByText("Escribí dónde es la clase.")).toBeInViewport();
  await page.getByLabel("Lugar").fill("Parque");
  await page.getByRole("button", { name: "Agregar al horario" }).click();
  await expect(page.getByText("La clase ya está en el horario")).toBeVisible();
  const { classes } = await admin.api("GET", "/api/admin/classes");
  await (await member("Ana")).api("PUT", `/api/classes/${classes[0].id}/booking`, {});

  await page.goto("/admin");
  for (const name of ["Cancelar", "Lluvia", "Cancelar y avisar"]) {
    const button = page.getByRole("button", { name, exact: true }).first();
    await expect(button).toBeInViewport();
    await button.click();
  }

  const done = page.getByRole("dialog", { name: "Clase cancelada" });
  await expect(done).toContainText("Le avisamos a 1 persona.");
  const link = await done.getByRole("link", { name: "WhatsApp" }).getAttribute("href");
  expect(new URL(String(link)).searchParams.get("text")).toMatch(/martes .+ Motivo: Lluvia$/);
});
