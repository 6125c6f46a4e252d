import { expect, test } from "vitest";
import {
  calendarDate,
  formatDate,
  formatDateTime,
  formatDueDate,
  formatMonthYear,
  instantAt,
  wallClock,
} from "./dates";

test.each(["Pacific/Pago_Pago", "America/Montevideo", "Pacific/Kiritimati"])(
  "1 March is 1 March in %s",
  (zone) => {
    expect(formatDate("2026-03-01", zone)).toBe("01 mar, 2026");
    expect(formatDueDate("2026-03-01", zone)).toBe("01 mar 2026");
  },
);

test("an instant is shown in the member's zone, not the browser's", () => {
  Object.assign(document.body.dataset, { memberId: "1", timeZone: "America/Montevideo" });
  expect(formatDateTime("2026-10-01T01:30:00Z")).toBe("30 sep, 2026 22:30");
  expect(formatMonthYear("2026-10-01T01:30:00Z")).toBe("septiembre de 2026");
  expect(calendarDate("2026-10-01T01:30:00Z")).toBe("2026-09-30");
});

test("daylight saving moves the hour", () => {
  expect(formatDateTime("2026-01-15T23:00:00Z", "Europe/Madrid")).toBe("16 ene, 2026 00:00");
  expect(formatDateTime("2026-07-15T23:00:00Z", "Europe/Madrid")).toBe("16 jul, 2026 01:00");
});

test.each([
  ["America/Montevideo", "2026-03-01T22:30", "2026-03-02T01:30:00.000Z"],
  // The last half hour of winter time, and the first of summer time.
  ["Europe/Madrid", "2026-03-29T01:30", "2026-03-29T00:30:00.000Z"],
  ["Europe/Madrid", "2026-03-29T03:30", "2026-03-29T01:30:00.000Z"],
])("a clock in %s shows %s at %s", (zone, clock, instant) => {
  expect(instantAt(clock, zone)).toBe(instant);
  expect(wallClock(instant, zone)).toBe(clock);
});

test.each(["", "incomplete", "2026-13-01T10:00"])("'%s' is no instant", (clock) => {
  expect(instantAt(clock, "UTC")).toBeUndefined();
});
