import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { refusal, stubApi } from "@/shared/testing/render";
import { classPage, listSavedClasses, openClassCache } from "./cache";
import { forgetClasses, tidyClasses } from "./forget";
import { addTaps, outboxStore } from "./outbox";
import { sendRolls, syncRoll } from "./send";
import { expiryOf, receive, receivedStore } from "./stores";

const NOW = Date.parse("2027-01-05T22:00:00Z");
const HOUR = 3_600_000;
const PUT = "PUT /api/admin/classes/7/roll";
const owner = { memberId: "coach", classId: 7 };
const taught = { title: "Barras", when: "martes", starts_at: "2027-01-05T22:00:00Z", minutes: 60 };
const mark = (member_id, is_present = true) => ({ list: "marks", item: { member_id, is_present } });
const answer = (more = {}) => ({
  class: taught,
  roll: { guests: [{ name: "Tomás" }] },
  read_at: "2027-01-05T22:00:00Z",
  problems: [],
  ...more,
});
const server = (put) => stubApi({ "GET /api/me": { id: "coach" }, [PUT]: put });
const bodies = (requests) => requests.filter(({ route }) => route === PUT).map(({ body }) => body);
const outbox = () => outboxStore(owner).reread();

beforeEach(() => {
  vi.setSystemTime(NOW);
  const held = new Map();
  vi.stubGlobal("caches", {
    keys: async () => [...held.keys()],
    delete: async (name) => held.delete(name),
    match: async (url, { cacheName }) => held.get(cacheName)?.get(url)?.clone(),
    async open(name) {
      const copies = held.set(name, held.get(name) ?? new Map()).get(name);
      return { put: async (url, copy) => copies.set(url, copy) };
    },
  });
});
afterEach(() => vi.useRealTimers());

async function openClass() {
  const cache = await openClassCache({ ...owner, expiresAt: expiryOf(taught) });
  await cache.put(classPage(7), new Response("Ana"));
  receive(owner, answer());
  addTaps(owner, taught, [mark("ana")]);
}

test("a tap made while a send is in flight is sent after it", async () => {
  addTaps(owner, taught, [mark("ana"), mark("bruno")]);
  const requests = server(({ marks }) => {
    if (marks.length === 2) addTaps(owner, taught, [mark("ana", false)]);
    return answer();
  });
  await sendRolls("coach");
  expect(bodies(requests).map(({ marks }) => marks)).toEqual([
    [mark("ana").item, mark("bruno").item],
    [mark("ana", false).item],
  ]);
  expect(outbox()).toBeNull();
});

test("taps outlast a passing fault, and many go in several requests", async () => {
  addTaps(
    owner,
    taught,
    Array.from({ length: 250 }, (_, index) => mark(`m${index}`)),
  );
  server(refusal(503, "Ocupado"));
  await sendRolls("coach");
  expect(outbox()).not.toHaveProperty("refusal");

  const requests = server(answer());
  await sendRolls("coach");
  expect(bodies(requests).map(({ marks }) => marks.length)).toEqual([200, 50]);
});

test("what the server would not store is kept to be read, and is not sent again", async () => {
  addTaps(owner, taught, [mark("ana"), mark("bruno")]);
  const requests = server(answer({ problems: [{ key: "ana", message: "Ana ya no está." }] }));
  expect([await sendRolls("coach"), await sendRolls("coach")]).toEqual([1, 0]);
  expect(bodies(requests)).toHaveLength(1);
  expect(outbox()).toMatchObject({ taps: [], problems: [{ tap: mark("ana") }] });
});

test("a roll that is refused whole keeps its taps, and waits for the coach", async () => {
  addTaps(owner, taught, [mark("ana")]);
  const requests = server(refusal(404, "La clase ya no existe."));
  await sendRolls("coach");
  await sendRolls("coach");
  expect(bodies(requests)).toHaveLength(1);
  expect(outbox()).toMatchObject({ taps: [mark("ana")], refusal: "La clase ya no existe." });
});

test("under someone else's login nothing is sent, and only the unsent taps stay", async () => {
  await openClass();
  const requests = stubApi({ "GET /api/me": { id: "other" }, [PUT]: answer() });
  await syncRoll(owner);
  expect(bodies(requests)).toEqual([]);
  expect(await listSavedClasses()).toEqual([]);
  expect(Object.keys(localStorage)).toEqual(["valka:class-outbox:coach:7"]);
  expect(outbox()).toMatchObject({ taps: [mark("ana")], needsSignIn: true });
});

test("a coach who has lost the role keeps only the unsent taps", async () => {
  await openClass();
  server(refusal(403, "Acción no autorizada"));
  await syncRoll(owner);
  expect([...Object.keys(localStorage), ...(await caches.keys())]).toEqual([
    "valka:class-outbox:coach:7",
  ]);
  expect(outbox()).toMatchObject({ taps: [mark("ana")], refusal: "Acción no autorizada" });
});

test.each([undefined, "other"])("a page opened by %s leaves only the unsent taps", async (id) => {
  await openClass();
  await tidyClasses("coach");
  expect(await listSavedClasses()).toHaveLength(1);
  await tidyClasses(id);
  expect(await caches.keys()).toEqual([]);
  expect(Object.keys(localStorage)).toEqual(["valka:class-outbox:coach:7"]);
});

test("signing out leaves nothing, even if an answer arrives after it", async () => {
  await openClass();
  server(async () => {
    await forgetClasses("coach");
    return answer({ problems: [{ key: "ana", message: "Ana ya no está." }] });
  });
  await sendRolls("coach");
  expect([...Object.keys(localStorage), ...(await caches.keys())]).toEqual([]);
});

test("a class expires a day after its end, and its unsent taps after 30 days", async () => {
  await openClass();
  const heldAfter = async (hours) => {
    vi.setSystemTime(NOW + hours * HOUR);
    await tidyClasses("coach");
    return [(await caches.keys()).length, Object.keys(localStorage).length];
  };
  expect(await heldAfter(25)).toEqual([1, 2]);
  expect(await heldAfter(26)).toEqual([0, 1]);
  expect(await heldAfter(30 * 24 + 1)).toEqual([0, 0]);
  expect(expiryOf(taught, NOW - 1000 * HOUR)).toBe(NOW - 832 * HOUR);
});

test("a saved page does not replace a newer roll", () => {
  receive(owner, answer());
  receive(owner, answer({ roll: { guests: [] }, read_at: "2027-01-05T21:00:00Z" }));
  expect(receivedStore(owner).get().roll.guests).toHaveLength(1);
});
