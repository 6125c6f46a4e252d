// Every picture of the README and of the staff's guide.

import { expect, test } from "../browser/support/fixtures";
import { button, logSets, saveCompletion, startWorkout } from "../browser/support/workout";
import { findProgram, joinAthletes, PROGRAM, writeTimetable } from "./example-club";
import { savePicture } from "./picture";

/** The service worker first downloads the whole app. */
const SAVED = { timeout: 90_000 };

const SHEET = [
  "Programa:\tFuerza de verano",
  "Semana 1",
  "Día 1 - Tracción",
  "Ejercicio\tSeries\tRepeticiones\tDescanso",
  "Dominadas\t4\t6-8\t2 min",
  "Remo australiano\t3\t10\t90 s",
  "Día 2 - Empuje",
  "Fondos\t4\t8\t2 min",
  "Flexiones\t3\t12\t90 s",
].join("\n");

test("a workout, an exercise, and the coach's reading of it", async ({ admin, member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await ana.enrol((await findProgram(admin)).id);
  await page.goto("/dashboard");
  await expect(page.getByText("Listo para entrenar sin conexión")).toBeVisible(SAVED);
  await savePicture(page, "dashboard");

  // At a person's pace. It ends now, because a session from before enrolling is a free workout.
  const minutes = 52;
  const start = Date.now() - minutes * 60_000;
  const atMinute = (minute: number) => page.clock.setFixedTime(start + minute * 60_000);
  await atMinute(0);
  const sets = await startWorkout(page);
  const warmUp = 5;
  await logSets(page, warmUp);
  await atMinute(8.4);
  await logSets(page, 1);
  await expect(page.getByRole("timer", { name: "Descanso" })).toBeVisible();
  await expect(button(page, "Serie hecha")).toBeEnabled();
  await savePicture(page, "workout");

  await atMinute(minutes / 2);
  await logSets(page, 1);
  await atMinute(minutes);
  await logSets(page, sets - warmUp - 3);
  await button(page, "Terminar").click();
  await saveCompletion(page, "Las dominadas salieron mejor que nunca.");
  await expect.poll(async () => (await ana.api("GET", "/api/me")).points).toBeGreaterThan(0);

  const { exercise } = await ana.api("GET", "/api/exercise-matches?name=Fondos");
  await page.goto(exercise.path);
  await savePicture(page, "exercise");

  await admin.page.goto(`/admin/athletes/${ana.id}`);
  await expect(admin.page.getByText("Las dominadas salieron")).toBeVisible();
  await savePicture(admin.page, "athlete");
});

test("an invitation and a pasted program", async ({ admin: { page } }) => {
  await page.goto("/admin/invitations");
  await button(page, "Nueva invitación").click();
  await page.getByLabel("Programa").selectOption({ label: PROGRAM });
  await savePicture(page, "invitation");

  await page.goto("/admin/programs");
  await button(page, "Importar planilla").click();
  await page.getByLabel("O pegá las celdas").fill(SHEET);
  await button(page, "Ver vista previa").click();
  await expect(button(page, "Importar programa")).toBeEnabled();
  await savePicture(page, "program");
});

test("a class, from the timetable to the rain", async ({ admin: coach, member }) => {
  const { page } = coach;
  const { id } = await writeTimetable(coach);
  const athletes = await joinAthletes(coach, member);
  for (const athlete of athletes) await athlete.api("PUT", `/api/classes/${id}/booking`);
  await athletes[1].train({ rpe: 8, notes: "Me duele el hombro al colgarme." });

  await page.goto("/admin/classes");
  await expect(button(page, "Clase semanal")).toBeVisible();
  await savePicture(page, "timetable");

  await button(page, "Cancelar").first().click();
  await button(page, "Lluvia").click();
  await savePicture(page, "rain");

  await page.goto(`/admin/classes/${id}/mode`);
  const sent = page.getByText("Todo enviado · Abre sin señal");
  await expect(sent).toBeVisible(SAVED);
  for (const { name } of athletes.slice(0, -2)) await button(page, name).click();
  await expect(page.getByText("5 presentes")).toBeVisible();
  await expect(sent).toBeVisible();
  await savePicture(page, "class-roll");

  await button(page, "Grupos").click();
  await savePicture(page, "class-groups");
});
