// Asks before an edit that athletes will notice, and says how many they are at that moment.

import type { AdminProgram, PlanSession, PlanWeek } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { confirm } from "@/shared/ui/confirm";
import { fetchImpact, fetchPlan } from "./api";

const NOBODY = "Nadie está haciendo este programa ahora.";

const touches = (count: number) =>
  `Afecta a ${countOf(count, "alumno que está", "alumnos que están")} haciendo el programa.`;

async function affectedAthletesText(part: "week" | "session", id: number) {
  const { athletes_count, pending_count } = await fetchImpact(part, id);
  if (athletes_count === 0) return NOBODY;
  if (pending_count === 0) return `${touches(athletes_count)} A nadie le queda por hacer.`;
  const pending = countOf(pending_count, "todavía la tiene", "todavía la tienen");
  return `${touches(athletes_count)} ${pending} pendiente.`;
}

export const confirmSessionRemoval = async ({ id, title }: PlanSession) =>
  confirm({
    title: "¿Eliminar esta sesión?",
    description: `${title}. ${await affectedAthletesText("session", id)} Quienes ya la hicieron conservan su historial y sus puntos.`,
    confirmLabel: "Eliminar",
    destructive: true,
  });

export const confirmWeekRemoval = async ({ id, label }: PlanWeek) =>
  confirm({
    title: "¿Eliminar esta semana y todas sus sesiones?",
    description: `${label}. ${await affectedAthletesText("week", id)} Quienes ya la hicieron conservan su historial y sus puntos.`,
    confirmLabel: "Eliminar",
    destructive: true,
  });

export async function confirmProgramRemoval({ id }: AdminProgram) {
  const { name, has_history, enrollment_count } = (await fetchPlan(id)).program;
  const who = enrollment_count === 0 ? NOBODY : touches(enrollment_count);
  return confirm({
    title: `¿Eliminar «${name}»?`,
    description: has_history
      ? `${who} Tiene historial, así que se archiva: sale del catálogo, quienes lo están haciendo pueden terminarlo y nadie pierde sesiones ni puntos.`
      : "Se borran sus semanas y sus sesiones. No se puede deshacer.",
    confirmLabel: has_history ? "Archivar" : "Eliminar",
    destructive: true,
  });
}

/** With nobody in the program there is nothing to ask. */
export async function confirmLength(
  id: number,
  weeks: string | number,
  sessionsPerWeek: string | number,
) {
  const { athletes_count } = await fetchImpact("program", id);
  return (
    athletes_count === 0 ||
    confirm({
      title: `¿Cambiar la duración a ${weeks || 0} sem. × ${sessionsPerWeek || 0}?`,
      description: `${touches(athletes_count)} Su progreso se mide contra la duración nueva. A nadie se le cierra el programa: quien se quede sin sesiones elige cuándo terminarlo.`,
      confirmLabel: "Cambiar duración",
    })
  );
}
