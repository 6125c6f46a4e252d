// Each way in which a workout can lose its place in a program, ending with its sets in history.

import { expect, PHONE, test } from "./support/fixtures";
import { button, logSets, saveCompletion, startWorkout, visitOnce } from "./support/workout";

test.use({ ...PHONE, serviceWorkers: "allow" });

const KEPT_AS_FREE = "Quedó guardado como entrenamiento libre.";
const SURVEY = { reason: "otro", goal: "fuerza", recommend: true };

async function logTwoSets(page) {
  await startWorkout(page);
  await logSets(page, 2);
}

async function finish(page, notes = "En el parque") {
  await button(page, "Terminar").click();
  await saveCompletion(page, notes);
}

async function expectInHistory({ page, api }, points) {
  await page.goto("/history");
  const entries = page.getByRole("region", { name: "Sesiones" }).getByRole("listitem");
  await expect(entries).toHaveCount(1);
  await expect(entries).toContainText(/En el parque.*2 series/);
  await expect.poll(async () => (await api("GET", "/api/me")).points).toBe(points);
}

test("after switching program, it counts in the attempt that it was trained in", async ({
  member,
}) => {
  const ana = await member("Ana");
  await visitOnce(ana);
  await logTwoSets(ana.page);
  await ana.enrol((await ana.api("GET", "/api/programs"))[1].id);

  await ana.page.goto("/dashboard");
  await ana.page.getByRole("link", { name: "Continuar" }).click();
  await finish(ana.page);

  await expect(ana.page.getByText("+50 VALKA")).toBeVisible();
  await expectInHistory(ana, 50);
});

test("after the coach deleted the session, it is completed all the same", async ({
  member,
  admin,
}) => {
  const ana = await member("Ana");
  await visitOnce(ana);
  await logTwoSets(ana.page);
  const { today } = await ana.api("GET", "/api/dashboard");
  await admin.api("DELETE", `/api/admin/sessions/${today.session.id}`);

  await finish(ana.page);

  await expect(ana.page.getByText("+50 VALKA")).toBeVisible();
  await expectInHistory(ana, 50);
});

test("trained offline after leaving the program, it is a free workout", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  const enrollment = await visitOnce(ana);
  await ana.api("POST", `/api/enrollments/${enrollment.id}/cancellation`, SURVEY);
  await page.context().setOffline(true);
  await page.reload();
  await logTwoSets(page);
  await finish(page);

  await page.context().setOffline(false);

  await expect(page.getByText(KEPT_AS_FREE)).toBeVisible();
  await expectInHistory(ana, 0);
});

test("with the phone's clock an hour behind, it is a free workout", async ({ member }) => {
  const ana = await member("Ana");
  await ana.page.context().clock.setSystemTime(Date.now() - 3_600_000);
  await visitOnce(ana);
  await logTwoSets(ana.page);
  await finish(ana.page);

  await expect(ana.page.getByText(KEPT_AS_FREE)).toBeVisible();
  await expectInHistory(ana, 0);
});

test("a workout that a released page holds as refused is recovered", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  const { id } = await visitOnce(ana);
  const sets = [5, 4].map((reps) => ({ exercise: "Fondos", reps, seconds: null, load_kg: null }));
  const entry = {
    memberId: ana.id,
    target: { enrollmentId: id, attempt: 1, sessionId: 99_999 },
    title: "Empuje",
    body: { rpe: 7, notes: "En el parque", completed_at: new Date().toISOString(), sets },
    delivery: { state: "refused", reason: "Esa sesión no está en el programa." },
  };
  await page.evaluate(
    ([entry, path]) =>
      new Promise((resolve) => {
        indexedDB.open("valka", 1).onsuccess = ({ target }) => {
          const writing = target.result.transaction("completions", "readwrite");
          writing.objectStore("completions").put(entry, [entry.memberId, path]);
          writing.oncomplete = () => resolve(null);
        };
      }),
    [entry, `/api/enrollments/${id}/attempts/1/completions/99999`],
  );

  await page.reload();

  await expect(page.getByText(KEPT_AS_FREE)).toBeVisible();
  await button(page, "Entendido").click();
  await expect(page.getByText(KEPT_AS_FREE)).toBeHidden();
  await expectInHistory(ana, 0);
});

test("ticked off on the dashboard meanwhile, it gets the workout's RPE and notes", async ({
  member,
}) => {
  const ana = await member("Ana");
  const { page } = ana;
  await visitOnce(ana);
  await logTwoSets(page);
  await page.goto("/dashboard");
  await button(page, "Completar Sesión").click();
  await button(page, "Guardar sesión").click();
  await expect(page.getByTestId("points")).toHaveText("50 VALKA");

  await page.getByRole("link", { name: "Continuar" }).click();
  await button(page, "Terminar").click();
  await page.getByRole("slider").fill("9.5");
  await saveCompletion(page, "En el parque me dolió el codo");

  await expect(page.getByText("Ya habías completado esta sesión.")).toBeVisible();
  await expect(page.getByText("+50 VALKA")).toBeHidden();
  await expectInHistory(ana, 50);
  await expect(page.getByText("RPE 9,5", { exact: true })).toBeVisible();
});
