import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/fixtures";
import { button, expectOneWorkout, logSets, saveCompletion, startWorkout } from "./support/workout";

test.use(PHONE);

async function atTheDashboard(member) {
  const ana = await member("Ana");
  await ana.enrol();
  await ana.page.goto("/dashboard");
  return ana;
}

test("each set takes one tap, and every screen is drawn while the network hangs", async ({
  member,
}) => {
  const { page } = await atTheDashboard(member);
  const sets = await startWorkout(page);
  await page.route("**/*", () => {});

  const progress = page.getByRole("progressbar", { name: "Avance de la sesión" });
  for (let done = 1; done < sets; done++) {
    await button(page, "Serie hecha").tap();
    // Read once, with no waiting: the tap itself has drawn the next set.
    expect(await progress.getAttribute("value")).toBe(String(done));
  }
  await button(page, "Serie hecha").tap();
  await saveCompletion(page);
});

test("a closed tab resumes where it was, and the duration reaches the statistics", async ({
  member,
}) => {
  const ana = await atTheDashboard(member);
  const context = ana.page.context();
  const startedAt = Date.now();
  await context.clock.setFixedTime(startedAt);
  await startWorkout(ana.page);
  await logSets(ana.page, 2);
  const current = await ana.page.getByRole("form").getByRole("heading").textContent();
  await ana.page.close();

  await context.clock.setFixedTime(startedAt + 25 * 60_000);
  const page = await context.newPage();
  await page.goto("/dashboard");
  await page.getByRole("link", { name: "Continuar" }).click();
  await expect(page.getByRole("form").getByRole("heading")).toHaveText(current);
  await button(page, "Terminar").click();
  await saveCompletion(page);
  await expect(page.getByText("+50 VALKA")).toBeVisible();

  await page.getByRole("link", { name: "Volver al inicio" }).click();
  await expect(page.getByRole("region", { name: "Estadísticas" })).toContainText("0h 25m");
  await expectOneWorkout(ana, 2);
});

test("correcting a stored set corrects its record", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await ana.enrol();
  const sets = [8, 80].map((reps) => ({ exercise: "Muscle-up", reps }));
  await ana.train({ rpe: 7, sets });

  await page.goto("/workouts");
  const records = page.getByRole("list", { name: "Récords" });
  await expect(records).toHaveText("Muscle-up: 80 reps");
  await button(page, "Corregir Muscle-up, serie 2: 80 reps").click();
  await page.getByLabel("Repeticiones", { exact: true }).fill("6");
  await button(page, "Guardar").click();
  await expect(records).toHaveText("Muscle-up: 8 reps");
});

test("axe finds no fault in a workout, its summary or the list", async ({ member }) => {
  const { page } = await atTheDashboard(member);
  const faults = async () => (await new AxeBuilder({ page }).analyze()).violations;
  await logSets(page, (await startWorkout(page)) - 5);
  await expect(button(page, "Serie hecha")).toBeEnabled();
  expect(await faults()).toEqual([]);

  await button(page, "Terminar").click();
  await saveCompletion(page);
  await expect(page.getByText("+50 VALKA")).toBeVisible();
  expect(await faults()).toEqual([]);

  await page.goto("/workouts");
  await expect(page.getByRole("list", { name: "Récords" })).toBeVisible();
  expect(await faults()).toEqual([]);
});
