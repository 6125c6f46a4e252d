import { expect, test } from "vitest";
import { plot } from "./chart";

test("points are spaced by their dates, and higher values sit higher", () => {
  const points = [
    { date: "2026-03-01", value: 10 },
    { date: "2026-03-02", value: 20 },
    { date: "2026-03-05", value: 15 },
  ];
  expect(plot(points)).toEqual([
    { x: 0, y: 100 },
    { x: 25, y: 0 },
    { x: 100, y: 50 },
  ]);
});

test("a single point sits in the middle", () => {
  expect(plot([{ date: "2026-03-01", value: 10 }])).toEqual([{ x: 50, y: 50 }]);
});
