import type { ObjectiveStatus } from "@/shared/generated/types";

export const STATUSES: Record<ObjectiveStatus, { label: string; badge: string }> = {
  in_progress: { label: "En progreso", badge: "badge-primary" },
  paused: { label: "En pausa", badge: "badge-outline" },
  completed: { label: "Completado", badge: "badge-success" },
};
