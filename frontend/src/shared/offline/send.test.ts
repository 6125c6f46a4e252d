import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { refusal, stubApi } from "@/shared/testing/render";
import { enqueue, readQueue, setDelivery } from "./queue";
import { sendQueue } from "./send";

const put = (sessionId) => `PUT /api/enrollments/7/attempts/1/completions/${sessionId}`;
const free = (id) => `PUT /api/free-workouts/${id}`;
const asAna = { "GET /api/me": { id: "ana" } };
const sets = [{ exercise: "Fondos", reps: 5 }];
const done = { points: 50 };

function complete(sessionId, body = {}, memberId = "ana") {
  const target = { enrollmentId: 7, attempt: 1, sessionId };
  const completed_at = `2026-03-0${sessionId}T10:00:00.000Z`;
  return enqueue({ memberId, target, title: "Empuje", body: { rpe: 7, completed_at, ...body } });
}

const deliveries = async (memberId = "ana") =>
  (await readQueue(memberId)).map(({ delivery }) => delivery);
const puts = (requests) => requests.filter(({ route }) => route.startsWith("PUT"));

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

test("completions go oldest first, with their real time, once", async () => {
  await complete(2);
  await complete(1);
  const requests = stubApi({ ...asAna, [put(1)]: done, [put(2)]: done });

  expect([await sendQueue("ana"), await sendQueue("ana")]).toEqual([2, 0]);
  expect(puts(requests)).toEqual([
    { route: put(1), body: { rpe: 7, completed_at: "2026-03-01T10:00:00.000Z" } },
    { route: put(2), body: { rpe: 7, completed_at: "2026-03-02T10:00:00.000Z" } },
  ]);
});

test.each([
  ["no answer", {}],
  ["a captive portal", { [put(1)]: new Response("<html>") }],
  ["a rate limit", { [put(1)]: refusal(429, "Esperá.") }],
  ["a server that is down", { [put(1)]: new Response("", { status: 502 }) }],
])("after %s a completion goes on waiting", async (_fault, routes) => {
  await complete(1);
  stubApi({ ...asAna, ...routes });
  await sendQueue("ana");
  expect(await deliveries()).toEqual([{ state: "waiting" }]);
});

test.each([404, 422])(
  "what a %i refuses as a completion is kept as a free workout",
  async (status) => {
    await complete(1, { client_id: "a", notes: "Codo", sets });
    const requests = stubApi({
      ...asAna,
      [put(1)]: refusal(status, "No cuenta."),
      [free("a")]: {},
    });
    await sendQueue("ana");
    await sendQueue("ana");

    expect(await deliveries()).toMatchObject([{ state: "free", reason: "No cuenta." }]);
    expect(puts(requests)).toHaveLength(2);
    expect(puts(requests)[1].body).toEqual({
      title: "Empuje",
      session_id: 1,
      performed_at: "2026-03-01T10:00:00.000Z",
      rpe: 7,
      notes: "Codo",
      sets,
    });
  },
);

test("a workout of an attempt that had ended counts in the one that was running then", async () => {
  await complete(1);
  const nextAttempt = "PUT /api/enrollments/7/attempts/2/completions/1";
  stubApi({ ...asAna, [put(1)]: refusal(409, "Ya terminó."), [nextAttempt]: done });
  await sendQueue("ana");
  expect(await deliveries()).toMatchObject([{ state: "sent", points: 50 }]);
});

test("an entry that a released page holds as refused is recovered, under one id in every try", async () => {
  await complete(1, { sets });
  const [held] = await readQueue("ana");
  await setDelivery(held, { state: "refused", reason: "No existe." });
  const routes = { ...asAna, [put(1)]: refusal(404, "No existe.") };
  const unanswered = stubApi(routes);
  await sendQueue("ana");
  const { route } = puts(unanswered)[1];
  expect(route).toMatch(/^PUT \/api\/free-workouts\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);

  stubApi({ ...routes, [route]: {} });
  await sendQueue("ana");
  expect(await deliveries()).toMatchObject([{ state: "free" }]);
});

test("a repeat of what was undone is dropped, and is no free workout", async () => {
  await complete(1, { sets });
  const undone = Response.json({ error: "undone", message: "Lo deshiciste." }, { status: 409 });
  const requests = stubApi({ ...asAna, [put(1)]: undone });
  await sendQueue("ana");
  expect(await deliveries()).toEqual([]);
  expect(puts(requests)).toHaveLength(1);
});

test("what neither route takes is kept with its reason, and holds back no other", async () => {
  await complete(1, { client_id: "a" });
  await complete(2);
  const invalid = refusal(422, "Serie 1.");
  const requests = stubApi({ ...asAna, [put(1)]: invalid, [free("a")]: invalid, [put(2)]: done });
  await sendQueue("ana");
  await sendQueue("ana");

  expect(await deliveries()).toMatchObject([
    { state: "refused", reason: "Serie 1." },
    { state: "sent" },
  ]);
  expect(puts(requests)).toHaveLength(3);
});

test.each([
  ["has expired", refusal(401, "Debes iniciar sesión.")],
  ["is someone else's", { id: "bruno" }],
])("nothing is sent while the login %s", async (_case, me) => {
  await complete(1);
  const requests = stubApi({ "GET /api/me": me, [put(1)]: done });
  await sendQueue("ana");

  expect(puts(requests)).toEqual([]);
  expect(await deliveries()).toEqual([{ state: "waiting", needsSignIn: true }]);
  expect(await deliveries("bruno")).toEqual([]);
});

test("a refusal given to whoever signed in meanwhile does not count", async () => {
  await complete(1);
  const logins = [{ id: "ana" }, { id: "bruno" }];
  stubApi({ "GET /api/me": () => logins.shift(), [put(1)]: refusal(404, "No existe.") });
  await sendQueue("ana");
  expect(await deliveries()).toEqual([{ state: "waiting", needsSignIn: true }]);
});

test("two reports of one session are both sent, and only the first earns points", async () => {
  await complete(1, { client_id: "a", notes: "Codo sensible" });
  await complete(1, { client_id: "b", sets });
  const answers = [done, { ...done, already_completed: true }];
  const requests = stubApi({ ...asAna, [put(1)]: () => answers.shift() });
  await sendQueue("ana");

  expect(puts(requests)).toMatchObject([{ body: { notes: "Codo sensible" } }, { body: { sets } }]);
  expect(await deliveries()).toMatchObject([{ points: 50 }, { points: 0 }]);
});
