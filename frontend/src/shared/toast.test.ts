import { screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./api/client";
import {
  dismissToast,
  setStandingToast,
  showPendingToast,
  toast,
  toastError,
  toastOnNextPage,
} from "./toast";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a new toast replaces the current one and gets its own five seconds", () => {
  toast({ title: "Primero" });
  vi.advanceTimersByTime(4000);
  toast({ title: "Segundo" });
  vi.advanceTimersByTime(4999);
  expect(screen.getByRole("status")).toHaveTextContent(/^Segundo$/);
  vi.advanceTimersByTime(1);
  expect(screen.queryByRole("status")).toBeNull();
});

test("an endless toast stays", () => {
  toast({ title: "Sin señal", duration: Infinity });
  vi.runAllTimers();
  expect(screen.getByRole("status")).toBeInTheDocument();
});

test("markup in a toast stays text", () => {
  toast({ title: "<img src=x>", variant: "destructive" });
  expect(screen.getByRole("alert")).toHaveTextContent("<img src=x>");
});

test("a toast for the next page is shown there, once", () => {
  toastOnNextPage({ title: "Has salido del programa" });
  showPendingToast();
  expect(screen.getByRole("status")).toHaveTextContent("Has salido del programa");
  dismissToast();
  showPendingToast();
  expect(screen.queryByRole("status")).toBeNull();
});

test("a toast follows the topmost dialog, and outlives it", async () => {
  const open = () => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.showModal();
    return dialog;
  };
  const host = async () => {
    await Promise.resolve();
    return screen.getByRole("status").parentElement;
  };
  const form = open();
  toast({ title: "Guardado" });
  expect(await host()).toBe(form);
  const question = open();
  expect(await host()).toBe(question);
  question.remove();
  expect(await host()).toBe(form);
  form.close();
  expect(await host()).toBe(document.body);
});

test("a standing toast comes back after another, until it is closed", () => {
  setStandingToast({ title: "Entrá de nuevo" });
  toast({ title: "Copiado" });
  vi.runAllTimers();
  expect(screen.getByRole("status")).toHaveTextContent("Entrá de nuevo");
  screen.getByRole("button", { name: "Cerrar aviso" }).click();
  expect(screen.queryByRole("status")).toBeNull();
});

test.each([
  [
    "Título requerido. Dale un nombre a tu objetivo.",
    "Título requerido",
    "Dale un nombre a tu objetivo.",
  ],
  ["Sin señal. Probá de nuevo.", "No se pudo guardar", "Sin señal. Probá de nuevo."],
])("the refusal %j gets the spec's title", (message, title, description) => {
  toastError("No se pudo guardar", new ApiError(422, "invalid", message));
  const lines = [...screen.getByRole("alert").querySelectorAll("p")];
  expect(lines.map((line) => line.textContent)).toEqual([title, description]);
});
