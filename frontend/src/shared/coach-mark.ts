import type { CoachMark } from "@/shared/generated/types";

/** `Anotado en clase por Darío y Eva`. The workout's title is the class's. */
export function describeCoachMark({ coach_names }: CoachMark) {
  const names = new Intl.ListFormat("es").format(coach_names);
  return `Anotado en clase por ${names || "el equipo"}`;
}
