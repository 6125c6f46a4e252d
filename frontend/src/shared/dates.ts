// Spanish dates. An instant is shown in the member's time zone; a calendar date is never shifted.

import { browserTimeZone, viewer } from "@/shared/viewer";

// Written out, because browsers disagree on their abbreviations ("sep", "sept", "set.").
const MONTHS =
  "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(
    " ",
  );
const CALENDAR_DATE = /^(\d{4})-(\d{2})-(\d{2})$/;

/** `2026-03-01`, or an instant as RFC 3339 text or a `Date`. */
type When = string | Date;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string) {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
    });
  formats.set(timeZone, format);
  return format;
}

function partsOf(when: When, timeZone = viewer()?.timeZone ?? browserTimeZone()) {
  const date = typeof when === "string" ? CALENDAR_DATE.exec(when) : null;
  if (date) {
    const [, year = "", month = "", day = ""] = date;
    return { year, month, day, time: "00:00" };
  }
  const parts = formatFor(timeZone).formatToParts(new Date(when));
  const part = (type: string) => parts.find((found) => found.type === type)?.value ?? "";
  return {
    year: part("year"),
    month: part("month"),
    day: part("day"),
    time: `${part("hour")}:${part("minute")}`,
  };
}

const monthName = (month: string) => MONTHS[Number(month) - 1] ?? "";

/** `01 mar` */
export function formatDayMonth(when: When, timeZone?: string) {
  const { day, month } = partsOf(when, timeZone);
  return `${day} ${monthName(month).slice(0, 3)}`;
}

/** `01 mar, 2026` */
export function formatDate(when: When, timeZone?: string) {
  return `${formatDayMonth(when, timeZone)}, ${partsOf(when, timeZone).year}`;
}

/** `01 mar 2026`, as objectives show it. */
export function formatDueDate(when: When, timeZone?: string) {
  return `${formatDayMonth(when, timeZone)} ${partsOf(when, timeZone).year}`;
}

/** `22:30` */
export function formatTime(when: When, timeZone?: string) {
  return partsOf(when, timeZone).time;
}

/** `22:30` for today, and `01 mar` for any other day. */
export function formatTimeOrDay(when: When) {
  return calendarDate(when) === calendarDate() ? formatTime(when) : formatDayMonth(when);
}

/** `01 mar, 2026 22:30` */
export function formatDateTime(when: When, timeZone?: string) {
  return `${formatDate(when, timeZone)} ${formatTime(when, timeZone)}`;
}

/** `marzo de 2026` */
export function formatMonthYear(when: When, timeZone?: string) {
  const { month, year } = partsOf(when, timeZone);
  return `${monthName(month)} de ${year}`;
}

/** `2026-03-01`: the member's calendar date at that instant, today by default. */
export function calendarDate(when: When = new Date(), timeZone?: string) {
  const { year, month, day } = partsOf(when, timeZone);
  return `${year}-${month}-${day}`;
}

/** `2026-03-01T22:30`: what the member's clock shows at that instant. */
export function wallClock(when: When, timeZone?: string) {
  return `${calendarDate(when, timeZone)}T${formatTime(when, timeZone)}`;
}

/** The instant at which the member's clock shows `2026-03-01T22:30`, if that is a time. */
export function instantAt(clock: string, timeZone?: string) {
  const wanted = Date.parse(`${clock}Z`);
  let instant = wanted;
  // Twice, because daylight saving may begin or end between the first guess and the answer.
  for (let turn = 0; turn < 2 && !Number.isNaN(instant); turn++) {
    instant += wanted - Date.parse(`${wallClock(new Date(instant), timeZone)}Z`);
  }
  return Number.isNaN(instant) ? undefined : new Date(instant).toISOString();
}
