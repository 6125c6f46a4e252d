import type { Weekday } from "@/shared/generated/types";

export const WEEKDAY_NAMES: Record<Weekday, string> = {
  Mon: "Lunes",
  Tue: "Martes",
  Wed: "Miércoles",
  Thu: "Jueves",
  Fri: "Viernes",
  Sat: "Sábado",
  Sun: "Domingo",
};

/** Monday first. */
export const WEEKDAYS = Object.keys(WEEKDAY_NAMES) as Weekday[];

export const shortName = (day: Weekday) => WEEKDAY_NAMES[day].slice(0, 3);
