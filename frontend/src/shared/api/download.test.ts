import { expect, test, vi } from "vitest";
import { refusal } from "@/shared/testing/render";
import { download } from "./download";

test.each([
  ["no signal", () => Promise.reject(new TypeError("Failed to fetch")), "No hay conexión"],
  ["a captive portal", async () => new Response("<html>"), "No hay conexión"],
  ["a refusal", async () => refusal(429, "Esperá."), "Esperá."],
])("after %s a download fails with its cause", async (_fault, answer, message) => {
  vi.stubGlobal("fetch", answer);
  await expect(download("/api/me/export")).rejects.toThrow(message);
});
