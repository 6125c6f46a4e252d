import { act, fireEvent, render } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { GuideButton } from "./GuideButton";

const button = (id) => (
  <GuideButton guide={{ id, figure_url: `/${id}.svg`, still_url: `/${id}-still.svg` }} />
);
const figure = () => document.querySelector("img").getAttribute("src");

afterEach(() => vi.useRealTimers());

test("each exercise's figure moves until a tap, or for 12 seconds", () => {
  vi.useFakeTimers();
  const { rerender } = render(button(1));
  expect(figure()).toBe("/1.svg");
  fireEvent.click(document.body);
  expect(figure()).toBe("/1-still.svg");

  rerender(button(2));
  act(() => vi.advanceTimersByTime(11_999));
  expect(figure()).toBe("/2.svg");
  act(() => vi.advanceTimersByTime(1));
  expect(figure()).toBe("/2-still.svg");
});
