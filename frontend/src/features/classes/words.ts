// How a class is told. Its day and hour are the club's, wherever the phone is.

import { calendarDate, formatDayMonth, formatTime } from "@/shared/dates";
import { WEEKDAY_NAMES } from "@/shared/generated/constants";
import type { MemberClass } from "@/shared/generated/types";
import { weekdayOf } from "@/shared/weekdays";

const DAY_MS = 86_400_000;

export type Phase = "open" | "cancelled" | "running" | "over";

export const hasEnded = (one: MemberClass, now: number) => Date.parse(one.ends_at) <= now;

export function phaseOf(one: MemberClass, now: number): Phase {
  if (one.is_cancelled) return "cancelled";
  if (hasEnded(one, now)) return "over";
  return Date.parse(one.starts_at) <= now ? "running" : "open";
}

/** `Hoy`, `Mañana` or `Martes 05 ene`. */
export function dayLabel(one: MemberClass, zone: string, now: number) {
  const day = calendarDate(one.starts_at, zone);
  const ahead = (Date.parse(day) - Date.parse(calendarDate(new Date(now), zone))) / DAY_MS;
  return ["Hoy", "Mañana"][ahead] ?? `${WEEKDAY_NAMES[weekdayOf(day)]} ${formatDayMonth(day)}`;
}

/** `19:00 a 20:00` */
export const hours = (one: MemberClass, zone: string) =>
  `${formatTime(one.starts_at, zone)} a ${formatTime(one.ends_at, zone)}`;

export const people = (count: number) => (count === 1 ? "1 persona" : `${count} personas`);

/** `Van 3 · Quedan 2 lugares` */
export function crowd({ booked_count: booked, waiting_count: waiting, free_places }: MemberClass) {
  if (free_places === 0) return waiting > 0 ? `Completa · ${waiting} en espera` : "Completa";
  const going = booked === 1 ? "Va 1" : `Van ${booked}`;
  if (free_places === null) return booked > 0 ? going : "Todavía no se anotó nadie";
  const free = free_places === 1 ? "Queda 1 lugar" : `Quedan ${free_places} lugares`;
  return booked > 0 ? `${going} · ${free}` : free;
}
