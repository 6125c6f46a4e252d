import { expect, PHONE, test } from "./support/fixtures";

test("two members become friends, see a private profile, write to each other and block", async ({
  member,
}) => {
  const ana = await member("Ana");
  const jose = await member("José");
  await jose.api("PATCH", "/api/me", { is_private: true });
  await jose.api("POST", "/api/records", { type: "dominadas", value: 14, unit: "reps" });

  await ana.page.goto("/profile#friends");
  await ana.page.getByRole("searchbox").fill("jose");
  await ana.page.getByRole("link", { name: "José" }).click();
  await expect(ana.page.getByText("Este perfil es privado")).toBeVisible();
  await expect(ana.page.getByRole("button", { name: "Mensaje" })).toBeDisabled();
  await ana.page.getByRole("button", { name: "Agregar Amigo" }).click();
  await expect(ana.page.getByRole("button", { name: "Solicitud Pendiente" })).toBeDisabled();

  await jose.page.goto("/profile");
  await jose.page.getByRole("tab", { name: "Amigos" }).click();
  await jose.page.getByRole("button", { name: "Aceptar a Ana" }).click();
  await expect(jose.page.getByRole("region", { name: "Mis amigos" })).toContainText("Ana");

  await ana.page.reload();
  await expect(ana.page.getByRole("button", { name: "Amigos" })).toBeVisible();
  await ana.page.getByRole("tab", { name: "PRs" }).click();
  await expect(ana.page.getByRole("tabpanel")).toContainText("14 reps");

  const markup = "</script><img src=x onerror=alert(1)>";
  await ana.page.getByRole("link", { name: "Mensaje", exact: true }).click();
  await ana.page.getByRole("textbox", { name: "Mensaje" }).fill(markup);
  await ana.page.keyboard.press("Enter");
  await expect(ana.page.getByRole("log")).toContainText(markup);

  await jose.page.goto("/messages");
  const unread = jose.page.locator("[data-unread-count=messages]:visible");
  await expect(unread).toHaveText("1");
  await jose.page.getByRole("button", { name: /Ana/ }).click();
  await expect(jose.page.getByRole("log")).toContainText(markup);
  await expect(unread).toHaveCount(0);
  await jose.page.getByRole("textbox", { name: "Mensaje" }).fill("¿Entrenamos hoy?");
  await jose.page.getByRole("button", { name: "Enviar" }).click();
  await expect(ana.page.getByRole("log")).toContainText("¿Entrenamos hoy?", { timeout: 15_000 });

  await jose.page.getByRole("button", { name: "Bloquear" }).click();
  await jose.page.getByRole("button", { name: "Confirmar" }).click();
  await expect(ana.page.getByText("Esta conversación está bloqueada.")).toBeVisible({
    timeout: 15_000,
  });
  await ana.page.goto(`/profile/${jose.id}`);
  await expect(ana.page.getByRole("button", { name: "Bloqueado" })).toBeDisabled();
  await expect(ana.page.getByRole("tab")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a message that fails to send is kept, through a reload too", async ({ member, admin }) => {
    const { page } = await member("Ana");
    await page.goto("/messages");
    await page.getByRole("button", { name: "Nuevo mensaje" }).click();
    await page.getByRole("button", { name: admin.name }).click();
    const box = page.getByRole("textbox", { name: "Mensaje" });
    await box.fill("Me duele el hombro");

    await page
      .context()
      .route("**/api/conversations/*/messages", (route) => route.abort(), { times: 1 });
    await page.getByRole("button", { name: "Enviar" }).click();
    await expect(page.getByRole("alert")).toContainText("No hay conexión");
    await page.reload();
    await expect(box).toHaveValue("Me duele el hombro");

    await page.getByRole("button", { name: "Enviar" }).click();
    await expect(page.getByRole("log")).toContainText("Me duele el hombro");
    await expect(box).toHaveValue("");
  });
});
