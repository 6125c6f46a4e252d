import { expect, PASSWORD, PHONE, test } from "./support/fixtures";

test.use(PHONE);

test("the students popup offers each row's action, and has its empty states", async ({
  member,
}) => {
  const [ana, beto, dani] = [await member("Ana"), await member("Beto"), await member("Dani")];
  for (const student of [ana, beto, dani]) await student.enrol();
  await dani.api("PATCH", "/api/me", { is_private: true });
  await ana.page.goto("/dashboard");
  await ana.page.getByRole("button", { name: "Ver Todos (3)" }).click();
  const popup = ana.page.getByRole("dialog", { name: "Inscriptos" });

  await expect(popup).toContainText("Mostrando 3 de 3 usuarios");
  await expect(popup.getByRole("link", { name: "Mi perfil" })).toBeVisible();
  await expect(popup.getByRole("button", { name: "Privado" })).toBeDisabled();
  await popup.getByRole("button", { name: "Añadir" }).click();
  await popup.getByRole("button", { name: "Pendiente" }).click();
  await ana.page
    .getByRole("dialog", { name: "Cancelar solicitud" })
    .getByRole("button", { name: "Confirmar" })
    .click();
  await expect(popup.getByRole("button", { name: "Añadir" })).toBeVisible();

  await popup.getByRole("tab", { name: "Amigos" }).click();
  await expect(popup).toContainText("Aún no tienes amigos inscritos");
  await popup.getByRole("button", { name: "Ver todos" }).click();
  await popup.getByRole("searchbox").fill("%");
  await expect(popup).toContainText('No encontramos a "%"');
  await popup.getByRole("button", { name: "Limpiar búsqueda" }).click();
  await expect(popup).toContainText("Mostrando 3 de 3 usuarios");
});

test("a long list of students comes 30 first, then more on request", async ({ member, page }) => {
  const ana = await member("Ana");
  const { program_id } = await ana.enrol();
  for (let number = 1; number <= 30; number++) {
    const email = `socia${number}@example.com`;
    const account = { display_name: `Socia ${number}`, email, password: PASSWORD };
    await page.request.post("/api/auth/register", { data: account });
    await page.request.post("/api/enrollments", { data: { program_id, training_days: ["Mon"] } });
  }
  await ana.page.goto("/dashboard");
  await ana.page.getByRole("button", { name: "Ver Todos (31)" }).click();
  const popup = ana.page.getByRole("dialog", { name: "Inscriptos" });

  await expect(popup).toContainText("Mostrando 30 de 31 usuarios");
  await popup.getByRole("button", { name: "Cargar más" }).click();
  await expect(popup).toContainText("Mostrando 31 de 31 usuarios");
  await popup.getByRole("button", { name: "Volver arriba" }).click();
  await expect(popup.getByRole("listitem").first()).toBeInViewport();
});
