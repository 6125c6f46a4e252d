import { WEEKDAY_NAMES } from "@/shared/generated/constants";
import type { Weekday } from "@/shared/generated/types";

/** Monday first. */
export const WEEKDAYS = Object.keys(WEEKDAY_NAMES) as Weekday[];

export const shortName = (day: Weekday) => WEEKDAY_NAMES[day].slice(0, 3);
