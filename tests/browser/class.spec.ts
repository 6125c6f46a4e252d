// Tuesday's class at the park, from the timetable to the coach's sign-out.

import { expect, PHONE, test } from "./support/fixtures";
import { button } from "./support/workout";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, serviceWorkers: "allow" });

const inCircuit = (row) => ({ ...row, block: { label: "A", format: "circuit", rounds: 2 } });

async function writeCircuit(coach) {
  const form = { name: "Plaza", level: "beginner", active: true, weeks: 1, sessions_per_week: 1 };
  const program = await coach.api("POST", "/api/admin/programs", form);
  const week = await coach.api("POST", `/api/admin/programs/${program.id}/weeks`, {});
  const { id, revision } = await coach.api("POST", `/api/admin/weeks/${week.id}/sessions`);
  const rows = [
    { name: "Dominadas", reps: "5", rest_sec: 30 },
    { name: "Burpees", reps: "10" },
  ];
  const session = { title: "Tirón", revision, exercises_json: JSON.stringify(rows.map(inCircuit)) };
  await coach.api("PUT", `/api/admin/sessions/${id}`, session);
  return id;
}

/** Every address and text in the browser's caches, IndexedDB and storage, but the app's own code. */
async function heldOnThePhone(page) {
  const stored = await page.context().storageState({ indexedDB: true });
  const cached = await page.evaluate(async () => {
    const texts = [JSON.stringify(sessionStorage)];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (!request.url.includes("/assets/"))
          texts.push(request.url, await (await cache.match(request)).text());
      }
    }
    return texts;
  });
  return JSON.stringify(stored.origins) + cached.join();
}

test("a class run offline reaches the server once, and leaves the phone at sign-out", async ({
  admin: coach,
  member,
}) => {
  const sessionId = await writeCircuit(coach);
  let { page } = coach;
  const context = page.context();
  await page.goto("/admin/classes");
  await button(page, "Clase semanal").click();
  await button(page, "Martes").click();
  await page.getByLabel("Nombre").fill("Barras");
  await page.getByLabel("Lugar").fill("Parque Rodó");
  await page.getByLabel("Sesión que se entrena").selectOption(String(sessionId));
  await button(page, "Agregar al horario").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  const [ana, bruno, carla] = await Promise.all(
    ["Ana Quiroga", "Bruno Etcheverry", "Carla Zubillaga"].map((name) => member(name)),
  );
  const [{ id }] = (await ana.api("GET", "/api/classes")).classes;
  await ana.page.goto(`/classes/${id}`);
  await button(ana.page, "Voy").click();
  await expect(button(ana.page, "No voy")).toBeVisible();
  for (const athlete of [bruno, carla]) await athlete.api("PUT", `/api/classes/${id}/booking`);

  await page.goto(`/admin/classes/${id}/mode`);
  // The service worker first downloads the whole app.
  await expect(page.getByText("Todo enviado · Abre sin señal")).toBeVisible({ timeout: 60_000 });
  const now = Date.now();
  await context.clock.setFixedTime(now);
  await context.setOffline(true);
  await page.reload();

  await button(page, ana.name).click();
  await button(page, bruno.name).click();
  await button(page, "Sumar a alguien").click();
  await page.getByLabel("Nombre").fill("Tomás Irigoyen");
  await page.getByRole("button", { name: "como invitado" }).click();
  await expect(page.getByText("3 presentes")).toBeVisible();

  await button(page, "Reloj").click();
  await page.getByRole("button", { name: /^Empezar .*Circuito/ }).click();
  const clock = page.getByRole("region", { name: "Reloj de la clase" });
  // Beginners do their own step of the pull-up ladder.
  await expect(clock.getByRole("listitem")).toHaveText(/Colgado.*30 s.*Ana, Bruno/);
  await button(page, "Hecho").click();
  await button(page, "Hecho").click();
  await expect(clock.getByRole("status")).toHaveText("Descanso Ronda 2 de 2");
  await context.clock.setFixedTime(now + 12_000);
  await page.reload();
  await expect(clock.getByRole("timer")).toHaveText("18");
  await context.clock.setFixedTime(now + 30_000);
  await button(page, "Hecho").click();
  await button(page, "Hecho").click();
  await button(page, "Listo").click();

  await button(page, "Resultados").click();
  await button(page, `Anotar a ${ana.name}`).click();
  await button(page, "Sumar 5: Segundos").click();
  await button(page, "Guardar").click();
  await expect(page.getByText("Guardado en el teléfono · 4 cambios por enviar")).toBeVisible();
  await page.close();

  // Any page that is not saved leads back to the class.
  page = await context.newPage();
  await page.goto("/admin/classes");
  await page.getByRole("link", { name: "Barras" }).click();
  await expect(button(page, bruno.name)).toHaveAttribute("aria-pressed", "true");
  expect(await heldOnThePhone(page)).toContain("Zubillaga");
  await page.close();

  // The first answer is lost on its way back, so the roll is sent twice.
  const path = `/api/admin/classes/${id}/roll`;
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await context.route(`**${path}`, loseAnswer, { times: 1 });
  await context.setOffline(false);
  page = await context.newPage();
  const lost = page.waitForEvent("requestfailed", (request) => request.url().endsWith(path));
  await page.goto("/programs");
  await lost;
  const answered = page.waitForResponse(`**${path}`);
  await page.goto("/dashboard");
  await answered;

  const { roll } = await coach.api("GET", path);
  expect(roll.marks.map((mark) => [mark.member_id, mark.is_present]).sort()).toEqual(
    [ana, bruno].map((athlete) => [athlete.id, true]).sort(),
  );
  expect(roll.guests).toMatchObject([{ name: "Tomás Irigoyen", is_present: true }]);
  const { workouts } = await ana.api("GET", "/api/workouts");
  expect(workouts).toMatchObject([
    { sets: [{ exercise: expect.stringMatching(/^Colgado/), seconds: 35 }] },
  ]);

  await page.getByLabel("Tu cuenta").click();
  await button(page, "Cerrar Sesión").click();
  await page.waitForURL("/");
  const left = await heldOnThePhone(page);
  for (const personal of ["Quiroga", "Etcheverry", "Zubillaga", "Irigoyen", ana.id, bruno.id])
    expect(left).not.toContain(personal);
});
