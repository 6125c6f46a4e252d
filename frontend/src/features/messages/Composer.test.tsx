import { cleanup, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { renderIsland, stubApi } from "@/shared/testing/render";
import { Composer } from "./Composer";

const SEND = "POST /api/conversations/beto/messages";
const onSent = vi.fn();

function open() {
  cleanup();
  const { user } = renderIsland(<Composer memberId="beto" onSent={onSent} />);
  return (keys) => user.type(screen.getByLabelText("Mensaje"), keys);
}

async function sendUnanswered(type, keys) {
  const requests = stubApi({});
  await type(keys);
  await screen.findByRole("alert");
  return requests[0].body;
}

test("a message whose answer was lost keeps its id through a reload, and the next gets another", async () => {
  const lost = await sendUnanswered(open(), "hola{Enter}");

  const requests = stubApi({ [SEND]: {} });
  const type = open();
  await type("{Enter}");
  await expect.poll(() => onSent.mock.calls).toHaveLength(1);
  await type("hola{Enter}");
  await expect.poll(() => requests).toHaveLength(2);

  expect(requests[0].body).toEqual({ body: "hola", client_id: lost.client_id });
  expect(requests[1].body.client_id).not.toBe(lost.client_id);
});

test("a text that is edited after a failure is another message", async () => {
  const lost = await sendUnanswered(open(), "hola{Enter}");
  const edited = await sendUnanswered(open(), " Beto{Enter}");
  expect(edited.body).toBe("hola Beto");
  expect(edited.client_id).not.toBe(lost.client_id);
});
