import { expect, test } from "vitest";
import { keepReturnPath, returnPath } from "./return-path";

test.each([
  ["/messages?with=7&q=a%20b", "/messages?with=7&q=a%20b"],
  ["https://otro.example/", undefined],
  ["//otro.example/", undefined],
  ["/\\otro.example/", undefined],
  ["/\t/otro.example/", undefined],
])("after %j, signing in leads to %j", (asked, path) => {
  // biome-ignore lint/suspicious/noDocumentCookie: it stands in for the server
  document.cookie = `valka_return=${encodeURIComponent(asked)}; path=/`;
  keepReturnPath();
  expect([returnPath(), document.cookie]).toEqual([path, ""]);
});
