// Why members leave a program, as the survey offers it and the coach reads it.

import type { LeaveReason } from "@/shared/generated/types";

export const LEAVE_REASONS: Record<LeaveReason, string> = {
  no_tiempo: "No tengo tiempo",
  muy_dificil: "Es muy difícil",
  muy_facil: "Es muy fácil",
  lesion: "Tengo una lesión",
  sin_equipo: "No tengo el equipo",
  no_me_gusta: "No me gusta",
  otro: "Otro motivo",
};
