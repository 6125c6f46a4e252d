import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { refusal, renderIsland, stubApi } from "@/shared/testing/render";
import { ActionButton } from "./ActionButton";

test.each([
  ["cancel", "request_sent"],
  ["decline", "request_received"],
  ["unfriend", "friends"],
])("%s ends only what is %s, and says what happened meanwhile", async (action, expected) => {
  stubApi({ [`DELETE /api/friendships/7?expected=${expected}`]: refusal(409, "Ya cambió.") });
  const { user } = renderIsland(
    <ActionButton member={{ id: "7", display_name: "Beto" }} action={action}>
      Terminar
    </ActionButton>,
  );

  await user.click(screen.getByText("Terminar"));
  if (action !== "decline") await user.click(await screen.findByText("Confirmar"));

  expect(await screen.findByRole("alert")).toHaveTextContent("Ya cambió.");
});
