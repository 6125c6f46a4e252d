import { useQuery } from "@tanstack/react-query";
import { act, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { renderIsland } from "@/shared/testing/render";
import { queryClient } from "./query-client";

test("what is saved while a list first loads is in that list", async () => {
  const first = Promise.withResolvers();
  const queryFn = vi.fn().mockReturnValueOnce(first.promise).mockResolvedValue("Con el nuevo");
  const List = () => <p>{useQuery({ queryKey: ["records", "series"], queryFn }).data}</p>;
  renderIsland(<List />);

  await act(() => {
    const refreshed = queryClient.invalidateQueries({ queryKey: ["records"] });
    first.resolve("Sin el nuevo");
    return refreshed;
  });

  expect(await screen.findByText("Con el nuevo")).toBeTruthy();
});
