import { expect, PASSWORD, PHONE, test } from "./support/fixtures";
import {
  button,
  expectOneWorkout,
  logSets,
  saveCompletion,
  startWorkout,
  visitOnce,
} from "./support/workout";

test.use({ ...PHONE, serviceWorkers: "allow" });

const COMPLETIONS = "**/completions/*";

/** Goes offline, reloads, logs every set of today's session and closes the tab. */
async function trainInThePark(member) {
  const { page } = member;
  await visitOnce(member);
  await page.context().setOffline(true);
  await page.reload();
  const sets = await startWorkout(page);
  expect(sets).toBeGreaterThan(5);
  await logSets(page, sets);
  await saveCompletion(page, "En el parque");
  await page.close();
  return sets;
}

async function reopen(context) {
  const page = await context.newPage();
  await page.goto("/dashboard");
  await expect(page.getByText("Pendiente de envío.")).toBeVisible();
  return page;
}

async function completeOffline(page) {
  await page.context().setOffline(true);
  await button(page, "Completar Sesión").click();
  await page.getByLabel("Notas").fill("Sin señal");
  await button(page, "Guardar sesión").click();
  await expect(page.getByText("Pendiente de envío.")).toBeVisible();
}

test("a workout logged offline reaches the server once, whole and with its real time", async ({
  member,
}) => {
  const ana = await member("Ana");
  const context = ana.page.context();
  const sets = await trainInThePark(ana);
  const finishedBy = Date.now();

  const page = await reopen(context);
  await context.setOffline(false);

  await expect(page.getByTestId("points")).toHaveText("50 VALKA");
  await expect(page.getByText("Pendiente de envío.")).toBeHidden();
  await expect(page.getByRole("region", { name: "PRs Recientes" })).toContainText(/reps/);
  const completion = await expectOneWorkout(ana, sets);
  expect(completion.notes).toBe("En el parque");
  expect(Date.parse(completion.completed_at)).toBeLessThan(finishedBy);
});

test("a workout whose answer was lost is sent again and counts once", async ({ member }) => {
  const ana = await member("Ana");
  const context = ana.page.context();
  const sets = await trainInThePark(ana);
  const page = await reopen(context);

  let sent = 0;
  await context.route(COMPLETIONS, async (route) => {
    sent += 1;
    const response = await route.fetch();
    await (sent === 1 ? route.abort() : route.fulfill({ response }));
  });
  await context.setOffline(false);

  await expect(page.getByText("Pendiente de envío.")).toBeHidden({ timeout: 60_000 });
  expect(sent).toBe(2);
  await expectOneWorkout(ana, sets);
});

test("two tabs share one workout and send it once", async ({ member }) => {
  const ana = await member("Ana");
  const [first, context] = [ana.page, ana.page.context()];
  await visitOnce(ana);
  await context.setOffline(true);
  await first.reload();
  const sets = await startWorkout(first);
  await logSets(first, 2);

  const second = await context.newPage();
  await second.goto("/workout");
  await logSets(second, sets - 3);
  await expect(first.getByRole("button", { name: /: por hacer$/ })).toHaveCount(1);
  await logSets(first, 1);
  await saveCompletion(first);
  await expect(second.getByText("Pendiente de envío.")).toBeVisible();
  await Promise.all([first.close(), second.close()]);

  const tabs = [await reopen(context), await reopen(context)];
  const sent = [];
  context.on("request", (request) => request.method() === "PUT" && sent.push(request));
  await context.setOffline(false);

  for (const tab of tabs) await expect(tab.getByTestId("points")).toHaveText("50 VALKA");
  expect(sent).toHaveLength(1);
  await expectOneWorkout(ana, sets);
});

test("sets that another device got in first are replaced only when the member says so", async ({
  member,
}) => {
  const ana = await member("Ana");
  const context = ana.page.context();
  const sets = await trainInThePark(ana);
  await ana.train({ rpe: 7, sets: [{ exercise: "Dominadas", reps: 5 }] });
  const page = await reopen(context);
  await context.setOffline(false);

  await expect(page.getByText("Estas series no se guardaron.")).toBeVisible();
  await expectOneWorkout(ana, 1);
  await button(page, "Usar estas").click();
  await button(page, "Reemplazar").click();
  await expect(page.getByText("Series reemplazadas")).toBeVisible();
  await expectOneWorkout(ana, sets);
});

test("after one visit the program and any session open offline, and other pages say why not", async ({
  member,
}) => {
  const ana = await member("Ana");
  const { page } = ana;
  const { program } = await visitOnce(ana);
  await page.context().setOffline(true);

  await page.goto(program.path);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(program.name);
  await page.goto("/programs");
  await expect(page.getByRole("heading", { name: "Sin conexión" })).toBeVisible();
  await page.goto("/");
  await expect(page.getByRole("banner").locator("img").first()).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await page.getByLabel("Elegir sesión").selectOption({ index: 5 });
  expect(await startWorkout(page)).toBeGreaterThan(5);
});

test("with a signal too weak to answer, the saved pages open", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await visitOnce(ana);
  const hanging = [];
  await page
    .context()
    .route(/\/(dashboard|workout)/, (route) => hanging.push(route.request().url()));

  await page.reload();
  expect(await startWorkout(page)).toBeGreaterThan(5);
  expect(hanging).toContain(page.url());
});

test("a queue outlives its login and waits for its own member", async ({ member }) => {
  const [ana, bruno] = [await member("Ana"), await member("Bruno")];
  const { page } = ana;
  const signIn = ({ email }) => ana.api("POST", "/api/auth/login", { email, password: PASSWORD });
  const sent = [];
  page.on("request", (request) => request.method() === "PUT" && sent.push(request));
  await visitOnce(ana);
  await completeOffline(page);

  await page.context().clearCookies();
  await signIn(bruno);
  await page.context().setOffline(false);
  await expect(page.getByText("Iniciá sesión de nuevo con tu cuenta")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Listo para entrenar sin conexión")).toBeVisible();
  await expect(page.getByText("Pendiente de envío.")).toBeHidden();
  expect(sent).toEqual([]);

  await signIn(ana);
  await page.reload();
  await expect(page.getByTestId("points")).toHaveText("50 VALKA");
});

test("signing out warns of unsent work and leaves no personal page behind", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await visitOnce(ana);
  await page.context().route(COMPLETIONS, (route) => route.abort());
  await button(page, "Completar Sesión").click();
  await button(page, "Guardar sesión").click();
  await button(page, "Enviar más tarde").click();
  await button(page, "Cerrar aviso").click();

  await page.getByLabel("Tu cuenta").click();
  await button(page, "Cerrar Sesión").click();
  await expect(page.getByRole("dialog")).toContainText("Tenés 1 sesión sin enviar");
  await button(page, "Cerrar sesión igual").click();
  await page.waitForURL("/");

  await page.context().setOffline(true);
  for (const path of ["/dashboard", "/workout"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "Sin conexión" })).toBeVisible();
  }
});

test("a new release waits, and never reloads a workout", async ({ member }) => {
  const ana = await member("Ana");
  const { page } = ana;
  await visitOnce(ana);
  await startWorkout(page);
  await logSets(page, 1);
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const before = await loadedAt();

  // To the browser, a worker at another address is a new release.
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js?next").then(() => null));
  const waiting = async () => (await navigator.serviceWorker.getRegistration())?.waiting?.scriptURL;
  await expect.poll(() => page.evaluate(waiting)).toContain("?next");

  await logSets(page, 1);
  expect(await loadedAt()).toBe(before);
});
