import { cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PushInvitation } from "./PushInvitation";
import { PushSwitch } from "./PushSwitch";

const notification = { permission: "default", requestPermission: vi.fn() };
const press = (name: string) => userEvent.click(screen.getByRole("button", { name }));

function browserWith(more: object) {
  vi.stubGlobal("navigator", { onLine: true, userAgent: "", maxTouchPoints: 5, ...more });
}

beforeEach(() => {
  localStorage.clear();
  document.body.dataset.memberId = "ana";
  notification.permission = "default";
  notification.requestPermission = vi.fn(async () => {
    notification.permission = "denied";
    return "denied";
  });
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("PushManager", class {});
  vi.stubGlobal("Notification", notification);
  browserWith({ serviceWorker: {} });
});

afterEach(() => void vi.unstubAllGlobals());

test("«Ahora no» asks the browser nothing, and is remembered for that member", async () => {
  render(<PushInvitation />);
  await press("Ahora no");
  cleanup();

  expect(render(<PushInvitation />).container).toBeEmptyDOMElement();
  document.body.dataset.memberId = "beto";
  expect(render(<PushInvitation />).container).not.toBeEmptyDOMElement();
  expect(notification.requestPermission).not.toHaveBeenCalled();
});

test("a refused permission is explained, and not offered again", async () => {
  render(<PushInvitation />);
  await press("Sí, avisame");

  expect(await screen.findByText(/están bloqueadas/)).toBeVisible();
  expect(render(<PushInvitation />).container).toBeEmptyDOMElement();
});

test("an iPhone outside the installed app is shown how to install it", async () => {
  browserWith({ standalone: false });
  render(<PushInvitation />);
  await press("Sí, avisame");

  expect(screen.getByText("Agregar a Inicio")).toBeVisible();
  expect(notification.requestPermission).not.toHaveBeenCalled();
});

test("a browser without push is not invited, and its settings say why", () => {
  browserWith({});

  expect(render(<PushInvitation />).container).toBeEmptyDOMElement();
  expect(render(<PushSwitch />).container).toHaveTextContent("no recibe notificaciones");
});
