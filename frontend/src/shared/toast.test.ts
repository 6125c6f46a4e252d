import { screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dismissToast, showPendingToast, toast, toastOnNextPage } from "./toast";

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
