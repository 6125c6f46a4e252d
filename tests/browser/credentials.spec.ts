import { expect, PASSWORD, test } from "./support/fixtures";

test("a member changes their e-mail and password, and signs in with the new ones", async ({
  member,
  page: otherBrowser,
}) => {
  const { page } = await member("Ana");
  const changed = { email: "anita@example.com", password: "otra-clave-larga" };
  await page.goto("/profile/edit");

  await page.getByLabel("E-mail nuevo").fill(changed.email);
  await page.getByLabel("Tu contraseña", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Tu e-mail quedó cambiado")).toBeVisible();

  await page.getByLabel("Contraseña actual").fill(PASSWORD);
  await page.getByLabel("Contraseña nueva").fill(changed.password);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Tu contraseña quedó cambiada")).toBeVisible();

  await expect(await otherBrowser.request.post("/api/auth/login", { data: changed })).toBeOK();
});
