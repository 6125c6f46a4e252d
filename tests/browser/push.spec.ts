import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { test as base, expect, PASSWORD, PHONE } from "./support/fixtures";
import { decrypt, KEYS } from "./support/web-push.mjs";
import { button, logSets, saveCompletion, startWorkout, visitOnce } from "./support/workout";

/** A push service on loopback, with the payloads that the server has sent to it. */
const test = base.extend<{ service: { origin: string; payloads: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  async service({}, use) {
    const payloads: string[] = [];
    const server = createServer(async (request, response) => {
      payloads.push(decrypt(await buffer(request)));
      response.writeHead(201).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, payloads });
    server.closeAllConnections();
    server.close();
  },
  settings: ({ service }, use) => use({ VALKA_PUSH_SERVICES: service.origin }),
});

test.use({ ...PHONE, serviceWorkers: "allow" });

/** Runs in the browser, whose own `subscribe` would call Google. */
function standInForGoogle(subscription: PushSubscriptionJSON) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () =>
    ({ toJSON: () => subscription }) as PushSubscription;
}

test("a push reaches the service worker and opens its page, but not over a workout", async ({
  member,
  admin,
  server,
  service,
}) => {
  const ana = await member("Ana");
  const { page } = ana;
  const context = page.context();
  await context.addInitScript(standInForGoogle, { endpoint: `${service.origin}/ana`, keys: KEYS });
  await context.grantPermissions(["notifications"]);
  await ana.api("PATCH", "/api/me/notification-settings", { has_quiet_hours: false });
  await visitOnce(ana);
  await startWorkout(page);
  await logSets(page, 1);
  await button(page, "Terminar").click();
  await saveCompletion(page);
  await button(page, "Sí, avisame").click();
  await expect(page.getByText("Listo. Elegí qué avisos querés")).toBeVisible();

  await ana.api("POST", "/api/auth/logout");
  await page.goto("/");
  await ana.api("POST", "/api/auth/login", { email: ana.email, password: PASSWORD });
  const renewed = page.waitForResponse("**/api/me/push-subscription");
  await page.goto("/dashboard");
  await renewed;

  await admin.api("POST", "/api/admin/announcements", {
    audience: "everyone",
    text: "Hoy entrenamos bajo techo",
  });
  await expect.poll(() => service.payloads).toHaveLength(1);
  const [data] = service.payloads;
  const devtools = await context.newCDPSession(page);
  const registered = once(devtools, "ServiceWorker.workerRegistrationUpdated");
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await registered)[0].registrations;
  const [worker] = context.serviceWorkers();

  // Recorded once shown, because `getNotifications` can lose one that is still on its way.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.shown = [];
    self.registration.showNotification = async (title, options) => {
      await show(title, options);
      self.shown.push({ title, ...options, close() {} });
    };
  });

  /** No tool can tap a system notification, so the worker is given the event. */
  async function pushAndTap() {
    const push = { origin: server.url, registrationId, data };
    await devtools.send("ServiceWorker.deliverPushMessage", push);
    const shown = () => worker.evaluate(() => self.shown[0]?.body ?? "");
    await expect.poll(shown).toContain("Hoy entrenamos bajo techo");
    await worker.evaluate(() => {
      const tap = new ExtendableEvent("notificationclick");
      self.dispatchEvent(Object.assign(tap, { notification: self.shown.shift() }));
    });
  }

  await pushAndTap();
  await expect(page).toHaveURL(/\/announcements\/\d+$/);
  await expect(page.getByText("Hoy entrenamos bajo techo")).toBeVisible();

  await page.goto("/workout");
  await logSets(page, 1);
  await pushAndTap();
  await expect(button(page, "Ver")).toBeVisible();
  await expect(page).toHaveURL(/\/workout\b/);

  const changed = context.waitForEvent("response", (answer) =>
    answer.url().endsWith("/push-subscription"),
  );
  await worker.evaluate(standInForGoogle, { endpoint: `${service.origin}/new`, keys: KEYS });
  await worker.evaluate(() => self.dispatchEvent(new ExtendableEvent("pushsubscriptionchange")));
  expect((await changed).status()).toBe(200);
});
