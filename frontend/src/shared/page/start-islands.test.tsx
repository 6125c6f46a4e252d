import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { startIslands } from "./start-islands";

test("a screen starts with its embedded data, and a dialog loads only when pressed", async () => {
  document.body.innerHTML = `
    <div data-island="hello"><script type="application/json">{"name":"\\u003c/script>"}</script></div>
    <button data-dialog="ask" data-mode="register">Abrir</button>`;
  const loadDialog = vi.fn(async () => ({ default: ({ mode }) => <p>Modo {mode}</p> }));
  startIslands({
    "./islands/hello.tsx": async () => ({ default: ({ name }) => <p>Hola {name}</p> }),
    "./islands/ask.tsx": loadDialog,
  });

  expect(await screen.findByText("Hola </script>")).toBeVisible();
  expect(loadDialog).not.toHaveBeenCalled();

  fireEvent.click(screen.getByText("Abrir"));
  fireEvent.click(screen.getByText("Abrir"));
  expect(await screen.findByText("Modo register")).toBeVisible();
  expect(loadDialog).toHaveBeenCalledOnce();
});
