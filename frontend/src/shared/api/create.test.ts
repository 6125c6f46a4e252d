import { expect, test, vi } from "vitest";
import { create } from "./create";

test("a request keeps its key until it succeeds, and any other request has its own", async () => {
  const keys: string[] = [];
  let isOnline = false;
  vi.stubGlobal("fetch", async (_url: string, init: RequestInit) => {
    keys.push(new Headers(init.headers).get("idempotency-key"));
    if (!isOnline) throw new TypeError("Failed to fetch");
    return Response.json({});
  });

  await expect(create("/api/records", { value: 8 })).rejects.toThrow("No hay conexión");
  isOnline = true;
  for (const value of [9, 8, 8]) await create("/api/records", { value });

  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 0, 3]);
});
