import { expect, test } from "vitest";
import { refusal, stubApi } from "@/shared/testing/render";
import { api } from "./client";

test("a refusal carries the server's message and fields", async () => {
  stubApi({
    "POST /api/records": refusal(422, "Valor inválido", { value: "Debe ser un número > 0." }),
  });
  await expect(api.post("/api/records", {})).rejects.toMatchObject({
    status: 422,
    message: "Valor inválido",
    fields: { value: "Debe ser un número > 0." },
    isTemporary: false,
  });
});

test("no signal, a captive portal and a proxy's error page are explained in Spanish", async () => {
  stubApi({
    "GET /api/portal": new Response("<html>Wi-Fi</html>"),
    "GET /api/proxy": new Response("<html>Bad Gateway</html>", { status: 502 }),
  });
  await expect(api.get("/api/offline")).rejects.toThrow("No hay conexión");
  await expect(api.get("/api/portal")).rejects.toThrow("No hay conexión");
  await expect(api.get("/api/proxy")).rejects.toThrow("respondió con un error (502)");
});

test("a query is escaped and leaves out blanks, but not zero", async () => {
  stubApi({ "GET /api/students?search=a%26b&offset=0": ["found"] });
  const query = { search: "a&b", tab: "", program: null, offset: 0 };
  expect(await api.get("/api/students", { query })).toEqual(["found"]);
});
