// How the screens speak of a class, and of what an action did.

import { WEEKDAY_NAMES } from "@/shared/generated/constants";
import type { ManagedClass, ManagedWeeklyClass, WeeklyOutcome } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { toast } from "@/shared/toast";

export const people = (count: number) => countOf(count, "persona", "personas");

export const nameOf = ({ title, day, time }: ManagedClass) =>
  `${title}, ${day.toLowerCase()}, ${time}`;

export const weeklyNameOf = ({ title, weekday, time }: ManagedWeeklyClass) =>
  `${title}, cada ${WEEKDAY_NAMES[weekday].toLowerCase()}, ${time}`;

export function attendance({ booked, waiting, capacity }: ManagedClass) {
  const going =
    capacity === null
      ? countOf(booked, "anotado", "anotados")
      : `${booked} de ${capacity} anotados`;
  return waiting > 0 ? `${going} · ${waiting} en espera` : going;
}

export function toastOutcome(title: string, { told = 0, kept = [] }: Partial<WeeklyOutcome>) {
  const sentences = [
    told > 0 && `Le avisamos a ${people(told)}.`,
    kept.length > 0 && `Estas fechas conservan lo suyo: ${kept.join(", ")}.`,
  ];
  const description = sentences.filter(Boolean).join(" ") || undefined;
  toast({ title, description, duration: kept.length > 0 ? Infinity : undefined });
}
