import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { refusal, stubApi } from "@/shared/testing/render";
import { enqueue, readQueue } from "./queue";
import { sendQueue } from "./send";

const put = (sessionId) => `PUT /api/enrollments/7/attempts/1/completions/${sessionId}`;
const asAna = { "GET /api/me": { id: "ana" } };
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
    { route: put(1), body: { rpe: 7, notes: null, completed_at: "2026-03-01T10:00:00.000Z" } },
    { route: put(2), body: { rpe: 7, notes: null, completed_at: "2026-03-02T10:00:00.000Z" } },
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

test("a refusal is kept with its reason, is not sent again and holds back no other", async () => {
  await complete(1);
  await complete(2);
  const requests = stubApi({ ...asAna, [put(1)]: refusal(409, "Ya terminó."), [put(2)]: done });
  await sendQueue("ana");
  await sendQueue("ana");

  expect(await deliveries()).toMatchObject([
    { state: "refused", reason: "Ya terminó." },
    { state: "sent" },
  ]);
  expect(puts(requests)).toHaveLength(2);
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

test("of two completions of one session, the one with sets stays and no note is lost", async () => {
  const sets = [{ exercise: "Fondos", reps: 5 }];
  await complete(1, { notes: "Codo sensible" });
  await complete(1, { notes: "", sets });
  await complete(1, { notes: "" });
  expect(await readQueue("ana")).toMatchObject([{ body: { notes: "Codo sensible", sets } }]);
});

test("ticking off a refused session again keeps its sets", async () => {
  const sets = [{ exercise: "Fondos", reps: 5 }];
  await complete(1, { sets });
  stubApi({ ...asAna, [put(1)]: refusal(409, "Ya terminó.") });
  await sendQueue("ana");
  await complete(1, { rpe: 9 });
  expect(await readQueue("ana")).toMatchObject([
    { body: { rpe: 9, sets }, delivery: { state: "waiting" } },
  ]);
});
