import { expect, test } from "vitest";
import { weeksUpTo } from "./calendar";

test("a Sunday ends its week", () => {
  const [week] = weeksUpTo("2026-03-01", 1);
  expect([week[0], week[6]]).toEqual(["2026-02-23", "2026-03-01"]);
});

test("going back by a whole screen leaves no gap and repeats no day", () => {
  const days = [...weeksUpTo("2026-03-11", 2, 2), ...weeksUpTo("2026-03-11", 2)].flat();
  expect(new Set(days).size).toBe(28);
  expect([days[0], days[27]]).toEqual(["2026-02-16", "2026-03-15"]);
});
