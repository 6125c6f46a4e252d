// Every screen and a whole workout in WebKit, the engine of every browser on an iPhone.

import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect, type Member, PASSWORD } from "./support/fixtures";
import { hasWebKit, startWebKit, type WebKit } from "./support/webkit";

const test = base.extend<{ webkit: WebKit }>({
  async webkit({ server }, use) {
    const webkit = await startWebKit(server.url);
    await use(webkit);
    await webkit.stop();
  },
});

// `.ci/run` installs it, so there its absence is a failure.
test.skip(!hasWebKit && !process.env.CI, "needs webkit2gtk-driver and xvfb");

/** Workout mode takes a quicker second tap for a slip. */
const BETWEEN_SETS_MS = 1000;

/** What is wrong with the page, or still on its way. With no saved class, their list is empty. */
const UNFINISHED = `
  const waiting = [...document.querySelectorAll(
    "main [data-island]:not([data-island=saved-classes]):empty, main [data-island] > script," +
    " .skeleton, .loading, [role=alert]")];
  return waiting.map((element) => element.outerHTML.slice(0, 60) + element.innerText);`;

async function visit(webkit: WebKit, ...paths: string[]) {
  for (const path of paths) {
    await webkit.open(path);
    await expect.poll(() => webkit.evaluate(UNFINISHED), path).toEqual([]);
    const address = "return location.pathname + location.search + location.hash";
    expect(await webkit.evaluate(address)).toBe(path);
  }
}

const firstLink = (webkit: WebKit, prefix: string): Promise<string> =>
  webkit.evaluate(
    `return document.querySelector('main a[href^="${prefix}"]').getAttribute("href")`,
  );

async function signIn(webkit: WebKit, { email }: Member) {
  await webkit.open("/?dialog=auth");
  await webkit.type("E-mail", email);
  await webkit.type("Contraseña", PASSWORD);
  await webkit.press("Iniciar Sesión");
  await webkit.sees("Listo para conquistar el día");
}

test("a visitor's and a member's screens open, and a workout is completed", async ({
  webkit,
  member,
}) => {
  const [ana, beto] = [await member("Ana"), await member("Beto")];
  await ana.enrol();
  for (const list of ["/programs", "/library"]) {
    await visit(webkit, list);
    await visit(webkit, await firstLink(webkit, `${list}/`));
  }
  await visit(webkit, "/", "/calistenia-durazno", "/calistenia-uruguay", "/politica-privacidad");
  await visit(webkit, "/preguntas", "/chat", "/chat/fullscreen", "/offline", "/reset-password");

  await signIn(webkit, ana);
  await webkit.press("Entrenar", "main a");
  for (let set = 0; set < 2; set++) {
    await webkit.press("Serie hecha");
    await sleep(BETWEEN_SETS_MS);
  }
  await webkit.press("Terminar");
  await webkit.type("Notas", "Desde WebKit");
  await webkit.press("Guardar sesión");
  await webkit.sees("+50 VALKA");
  const { workouts } = await ana.api("GET", "/api/workouts");
  expect(workouts.map(({ sets }) => sets.length)).toEqual([2]);

  // Two of its parts ask for the WebAssembly at once.
  await visit(webkit, "/profile#records");
  await webkit.type("Ejercicio", "Dominadas");
  await webkit.press("Registrar PR");
  await webkit.sees("Debe ser un número > 0.");

  await visit(webkit, "/dashboard", "/profile", "/profile/edit", `/profile/${beto.id}`, "/history");
  await visit(webkit, "/workouts", "/skills", "/messages", "/connections", "/chat");
  await visit(webkit, "/classes", "/board", "/notifications/settings", "/friends/activity");
});

/** A message makes the page read the queue, and each read sends another, until the page is left. */
const LEAVE_WHILE_READING = `
  const [path] = arguments;
  const channel = new BroadcastChannel("valka:queue");
  const { getAll } = IDBObjectStore.prototype;
  let reads = 0;
  IDBObjectStore.prototype.getAll = function (range) {
    if (++reads === 20) location.assign(path);
    if (reads < 3000) channel.postMessage(null);
    return getAll.call(this, range);
  };
  channel.postMessage(null);`;

/** A write that never ends, as that of a frozen tab. */
const BLOCK_THE_QUEUE = `
  return new Promise((blocked) => {
    indexedDB.open("valka").onsuccess = ({ target }) => {
      const store = target.result.transaction("completions", "readwrite").objectStore("completions");
      const again = () => { blocked(); store.count().onsuccess = again; };
      store.count().onsuccess = again;
    };
  });`;

const QUEUED = `
  return new Promise((counted) => {
    indexedDB.open("valka").onsuccess = ({ target }) => {
      const request = target.result.transaction("completions").objectStore("completions").count();
      request.onsuccess = () => counted(request.result);
    };
  });`;

test("no page that was left, and no frozen tab, keeps a workout from being saved", async ({
  webkit,
  member,
}) => {
  const ana = await member("Ana");
  await ana.enrol();
  await signIn(webkit, ana);
  async function train(beforeSaving = "") {
    await webkit.press("Serie hecha");
    await webkit.press("Terminar");
    await webkit.type("Notas", "Desde WebKit");
    await webkit.evaluate(beforeSaving);
    await webkit.press("Guardar sesión");
    await webkit.sees("+50 VALKA");
  }

  await visit(webkit, "/dashboard");
  await webkit.evaluate(LEAVE_WHILE_READING, "/workout");
  await expect.poll(() => webkit.evaluate("return location.pathname")).toBe("/workout");
  await train();
  expect(await webkit.evaluate(QUEUED)).toBe(1);

  await webkit.open("/workout");
  await train(BLOCK_THE_QUEUE);
  expect((await ana.api("GET", "/api/workouts")).workouts).toHaveLength(2);
});

test("an admin's screens open, and the editors' rules run in their dialogs", async ({
  webkit,
  admin,
}) => {
  await signIn(webkit, admin);
  await visit(webkit, "/admin", "/admin/registrations", "/admin/members", "/admin/questions");
  await visit(webkit, "/admin/skills", "/admin/programs");
  await visit(webkit, await firstLink(webkit, "/admin/programs/"));

  const starts_at = new Date(Date.now() + 3600_000).toISOString();
  const single = { title: "Barras", starts_at, minutes: 60, place: "Plaza" };
  const { id } = await admin.api("POST", "/api/admin/classes", single);
  await visit(webkit, "/admin/classes", `/admin/classes/${id}/mode`);
  await webkit.press("Reloj");
  await webkit.press("Empezar el reloj");
  await webkit.sees("Pausar");

  await visit(webkit, "/admin/library");
  await webkit.press("Nueva Lección");
  await webkit.type("Agregar ideas", "Codos, hombros");
  await webkit.sees("Se guardan como 2 elementos.");
  await webkit.press("Guardar");
  await webkit.sees("El título es obligatorio");
  // Only a toast that is above the dialog can be pressed.
  await webkit.press("Cerrar aviso");
});
