import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { renderIsland } from "@/shared/testing/render";
import { Dialog } from "./Dialog";

function open() {
  const onClose = vi.fn();
  const { user } = renderIsland(
    <Dialog title="Reseña" onClose={onClose}>
      <textarea aria-label="Comentario" defaultValue="Guardado" />
      <input type="search" aria-label="Buscar" />
    </Dialog>,
  );
  return { onClose, user };
}

test("Escape, the cross and a tap outside ask before discarding typed text", async () => {
  const { onClose, user } = open();
  const dialog = screen.getByRole("dialog");
  await user.type(screen.getByLabelText("Comentario"), " y más");
  for (const leave of [
    () => user.keyboard("{Escape}"),
    () => user.click(screen.getByRole("button", { name: "Cerrar" })),
    () => user.click(dialog),
  ]) {
    await leave();
    await user.click(await screen.findByRole("button", { name: "Seguir editando" }));
  }
  expect(onClose).not.toHaveBeenCalled();

  await user.click(dialog);
  await user.click(await screen.findByRole("button", { name: "Descartar" }));
  await waitFor(() => expect(onClose).toHaveBeenCalledOnce());
});

test("with only a search typed it closes at once, but not on the double click that opened it", async () => {
  const { onClose, user } = open();
  fireEvent.mouseDown(screen.getByRole("dialog"), { detail: 2 });
  expect(onClose).not.toHaveBeenCalled();
  await user.type(screen.getByLabelText("Buscar"), "ana{Escape}");
  expect(onClose).toHaveBeenCalledOnce();
});
