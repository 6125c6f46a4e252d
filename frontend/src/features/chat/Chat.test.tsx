import { cleanup, fireEvent, screen, waitFor } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { refusal, renderIsland, stubApi } from "@/shared/testing/render";
import { Chat } from "./Chat";

const TURNS = "/api/chats/00000000-0000-4000-8000-000000000000/turns";
const pending = (body) => ({ status: "pending", message: body.message });
const answered = { status: "answered", reply: "**Colgate**", reply_html: "<b>Colgate</b>" };
const scrollTo = vi.fn();

beforeEach(() => {
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes);
  delete document.body.dataset.memberId;
  Element.prototype.scrollTo = scrollTo;
});

function open(routes = {}) {
  const requests = stubApi({
    [`PUT ${TURNS}/1`]: pending,
    [`GET ${TURNS}/1`]: answered,
    ...routes,
  });
  const { user } = renderIsland(<Chat message_max_chars={2000} emergency_number="911" />);
  return { user, requests, box: screen.getByRole("textbox") };
}

test("a starter is sent as a message, and the starters then vanish", async () => {
  const { user, requests } = open();
  await user.click(screen.getByRole("button", { name: "Plan para handstand push-ups" }));
  await screen.findByText("Colgate");
  expect(requests[0].body).toEqual({ message: "Plan para handstand push-ups" });
  expect(screen.queryByRole("list", { name: "Temas para empezar" })).toBeNull();
});

test("Enter sends, Shift+Enter adds a line, and a blank message is not sent", async () => {
  const { user, requests, box } = open();
  await user.type(box, "  {Enter}uno{Shift>}{Enter}{/Shift}dos{Enter}");
  await screen.findByText("Colgate");
  expect(requests[0].body).toEqual({ message: "uno\ndos" });
  expect(box).toHaveValue("");
});

test("a message is sending, then sent, and no other leaves until its reply", async () => {
  const stored = Promise.withResolvers();
  const { user, requests, box } = open({
    [`PUT ${TURNS}/1`]: () => stored.promise,
    [`GET ${TURNS}/1`]: () => new Promise(() => {}),
  });
  await user.type(box, "uno{Enter}");
  expect(screen.getByText("Enviando")).toBeVisible();
  stored.resolve({ status: "pending", message: "uno" });
  await screen.findByText("Enviado");
  await user.type(box, "dos{Enter}");
  expect(box).toHaveValue("dos");
  expect(requests).toHaveLength(2);
});

test("a message over 2000 characters is kept whole and not sent", async () => {
  const { user, requests, box } = open();
  await user.click(box);
  await user.paste("a".repeat(2001));
  await screen.findByText("El texto tiene 2001 caracteres y el máximo es 2000.");
  await user.keyboard("{Enter}");
  expect(box).toHaveValue("a".repeat(2001));
  expect(requests).toEqual([]);
});

test("retrying removes the failed messages and sends the last text again", async () => {
  const outcomes = [{ status: "failed", error: "Error 502: Bad Gateway" }, answered];
  const { user, box } = open({
    [`PUT ${TURNS}/1`]: refusal(429, "Demasiados intentos."),
    [`PUT ${TURNS}/2`]: pending,
    [`GET ${TURNS}/2`]: () => outcomes.shift(),
  });
  await user.type(box, "uno{Enter}");
  await screen.findByText("Demasiados intentos.");
  await user.type(box, "dos{Enter}");
  await screen.findByText("Error 502: Bad Gateway");
  await user.click(screen.getByRole("button", { name: "Reintentar" }));
  await screen.findByText("Colgate");
  expect(screen.getByRole("article", { name: "Tu mensaje" })).toHaveTextContent("dos");
  expect(screen.queryByRole("alert")).toBeNull();
});

test("without signal the failure can be closed, and the message stays", async () => {
  const { user, box } = open();
  stubApi({});
  await user.type(box, "uno{Enter}");
  await screen.findByText("Error al conectar con el asistente. Por favor, intentá de nuevo.");
  await user.click(screen.getByRole("button", { name: "Cerrar" }));
  expect(screen.queryByRole("alert")).toBeNull();
  expect(screen.getByText("uno")).toBeVisible();
});

test("a reply is copied as Markdown, and the confirmation passes", async () => {
  const { user, box } = open();
  await user.type(box, "uno{Enter}");
  await user.click(await screen.findByRole("button", { name: "Copiar" }));
  await screen.findByRole("button", { name: "Copiado" });
  expect(await navigator.clipboard.readText()).toBe("**Colgate**");
  await screen.findByRole("button", { name: "Copiar" }, { timeout: 5000 });
});

test("more than 200 px from the bottom, a button offers the new messages", async () => {
  const { user, box } = open();
  await user.type(box, "uno{Enter}");
  await screen.findByText("Colgate");
  const list = screen.getByRole("log");
  Object.defineProperties(list, { scrollHeight: { value: 1000 }, clientHeight: { value: 400 } });
  const button = () => screen.queryByRole("button", { name: "Nuevos mensajes" });

  fireEvent.scroll(list, { target: { scrollTop: 400 } });
  expect(button()).toBeNull();
  fireEvent.scroll(list, { target: { scrollTop: 399 } });
  await user.click(button());
  await waitFor(() => expect(scrollTo).toHaveBeenLastCalledWith({ top: 1000 }));
  expect(button()).toBeNull();
});

test("a message that never arrived goes along with the next, until one is stored", async () => {
  const { user, requests, box } = open({
    [`PUT ${TURNS}/1`]: refusal(502, "Sin servicio."),
    [`PUT ${TURNS}/2`]: pending,
    [`GET ${TURNS}/2`]: answered,
    [`PUT ${TURNS}/3`]: () => new Promise(() => {}),
  });
  await user.type(box, "No publicar{Enter}");
  await screen.findByText("Sin servicio.");
  await user.type(box, "dos{Enter}");
  await screen.findByText("Colgate");
  await user.type(box, "tres{Enter}");
  expect(requests[1].body).toEqual({ message: "dos", undelivered: ["No publicar"] });
  expect(requests[3].body).toEqual({ message: "tres" });
});

test("a referral is shown as it comes, with no second request", async () => {
  const { user, requests, box } = open({ [`PUT ${TURNS}/1`]: { ...answered, message: "uno" } });
  await user.type(box, "uno{Enter}");
  await screen.findByText("Colgate");
  expect(requests).toHaveLength(1);
});

test("the next page takes up the awaited reply and the draft", async () => {
  const first = open({ [`GET ${TURNS}/1`]: () => new Promise(() => {}) });
  await first.user.type(first.box, "uno{Enter}dos");
  cleanup();

  const { user, box } = open();
  await screen.findByText("Colgate");
  expect(screen.getByRole("article", { name: "Tu mensaje" })).toHaveTextContent("uno");
  expect(box).toHaveValue("dos");
  await user.click(screen.getByRole("button", { name: "Nueva conversación" }));
  expect(screen.queryByRole("article")).toBeNull();
  expect(JSON.stringify(sessionStorage)).not.toContain("Colgate");
});

test("a page shown again by going back has what was said meanwhile", async () => {
  const { user, box } = open();
  await user.type(box, "uno{Enter}");
  await screen.findByText("Colgate");
  sessionStorage["valka:chat"] = sessionStorage["valka:chat"].replaceAll("Colgate", "Empujá");
  fireEvent(window, new PageTransitionEvent("pageshow", { persisted: true }));
  await screen.findByText("Empujá");
});

test("a member's conversation is dropped when someone else opens the chat", async () => {
  document.body.dataset.memberId = "ana";
  const { user, box } = open();
  await user.type(box, "uno{Enter}");
  await screen.findByText("Colgate");
  cleanup();

  delete document.body.dataset.memberId;
  open();
  expect(screen.queryByRole("article")).toBeNull();
  expect(sessionStorage).toHaveLength(0);
});

test("a number that a duplicated tab has used is skipped", async () => {
  const { user, box } = open({
    [`PUT ${TURNS}/1`]: refusal(409, "Ese mensaje ya se envió con otro texto."),
    [`PUT ${TURNS}/2`]: pending,
    [`GET ${TURNS}/2`]: answered,
  });
  await user.type(box, "uno{Enter}");
  expect(await screen.findByText("Colgate")).toBeVisible();
});
