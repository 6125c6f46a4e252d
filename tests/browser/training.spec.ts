import { DESKTOP, expect, PASSWORD, PHONE, test } from "./support/fixtures";

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use(device);

    test("a visitor signs up, enrols, trains a whole program and earns its badge", async ({
      page,
    }) => {
      const button = (name: string) => page.getByRole("button", { name, exact: true });
      const dialog = page.getByRole("dialog");

      await page.goto("/programs");
      const card = page.getByRole("article").filter({ hasText: "Principiante" });
      await card.getByRole("button", { name: "Inscribirse" }).click();
      await dialog.getByLabel("Nombre").fill("Ana Pérez");
      await dialog.getByLabel("E-mail").fill("ana@example.com");
      await dialog.getByLabel("Contraseña").fill(PASSWORD);
      await dialog.getByRole("button", { name: "Crear cuenta" }).click();

      // Every day is picked, so that the test never lands on a rest day.
      await expect(dialog).toContainText("Has seleccionado 3 días");
      for (const day of ["Martes", "Jueves", "Sábado", "Domingo"]) await button(day).click();
      await button("Confirmar inscripción").click();
      await expect(page.getByText("🎉 ¡Inscripción Exitosa!")).toBeVisible();
      await expect(page.getByRole("heading", { name: "Hola, Ana Pérez" })).toBeVisible();

      const block = page.getByRole("region", { name: "Mi Bloque Actual" });
      const total = Number((await block.innerText()).match(/0 de (\d+) sesiones/)?.[1]);
      expect(total).toBeGreaterThanOrEqual(12);

      await button("Completar Sesión").click();
      await dialog.getByRole("slider").fill("8.5");
      await dialog.getByLabel("Notas").fill("Buen agarre, cuesta el remo");
      await button("Guardar sesión").click();
      await expect(page.locator("#toasts")).toContainText("+50 VALKA");
      await expect(page.getByTestId("points")).toHaveText("50 VALKA");
      await expect(block).toContainText(`${Math.round(100 / total)}%`);
      await expect(page.getByRole("region", { name: "Mi Progreso" })).toContainText(
        /RPE 8,5.*Buen agarre, cuesta el remo/,
      );

      for (let done = 2; done <= total; done++) {
        await button("Completar Sesión").click();
        await button("Guardar sesión").click();
        await expect(block).toContainText(`${done} de ${total} sesiones completadas`);
        await expect(dialog).toBeHidden();
      }

      await expect(page.getByText("¡Programa Completado!", { exact: true })).toBeVisible();
      await expect(page.getByTestId("points")).toHaveText(
        `${(50 * total).toLocaleString("es-UY")} VALKA`,
      );
      await expect(
        page.getByRole("listitem").filter({ hasText: "Programa completado" }),
      ).toContainText("Conseguido");
    });
  });
}

test("the dialog keeps the notes when saving fails", async ({ member }) => {
  const ana = await member("Ana");
  const enrollment = await ana.enrol();
  const { page } = ana;
  await page.goto("/dashboard");
  await page.getByRole("button", { name: "Completar Sesión" }).click();
  await page.getByLabel("Notas").fill("Me molestó la muñeca");

  // She leaves the program on another device, so the server refuses the completion.
  const survey = { reason: "otro", goal: "fuerza", recommend: true };
  await ana.api("POST", `/api/enrollments/${enrollment.id}/cancellation`, survey);
  await page.getByRole("button", { name: "Guardar sesión" }).click();

  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(page.getByLabel("Notas")).toHaveValue("Me molestó la muñeca");
});
