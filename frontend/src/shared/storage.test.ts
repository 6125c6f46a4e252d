import { expect, test, vi } from "vitest";
import { deviceStorage } from "./storage";

test("a damaged value reads as nothing", () => {
  localStorage.setItem("valka:draft", "{not json");
  expect(deviceStorage.read("draft")).toBeNull();
});

test("a full storage says that the value was not kept", () => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  expect(deviceStorage.write("draft", "notes")).toBe(false);
});
