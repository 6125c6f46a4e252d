// The fields that the forms of a single class and of a weekly one share.

import type { ManagedClass, ManagedWeeklyClass, Timetable } from "@/shared/generated/types";
import { viewer } from "@/shared/viewer";

export type Details = Record<
  "title" | "minutes" | "place" | "coach_id" | "capacity" | "session_id",
  string
>;

export const detailsOf = (stored: ManagedClass | ManagedWeeklyClass): Details => ({
  title: stored.title,
  minutes: String(stored.minutes),
  place: stored.place,
  coach_id: stored.coach_id ?? "",
  capacity: String(stored.capacity ?? ""),
  session_id: String(stored.session_id ?? ""),
});

/** Each once, those of the weekly timetable first. */
export const knownPlaces = ({ weekly, classes }: Timetable) => [
  ...new Set([...weekly, ...classes].map(({ place }) => place)),
];

export const newDetails = (timetable: Timetable): Details => ({
  title: "Calistenia",
  minutes: "60",
  place: knownPlaces(timetable)[0] ?? "",
  coach_id: viewer()?.id ?? "",
  capacity: "",
  session_id: "",
});

export const asForm = <Values extends Details>(values: Values) => ({
  ...values,
  session_id: Number(values.session_id) || null,
});
