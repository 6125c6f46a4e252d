import type { ManagedClass, ManagedWeeklyClass } from "@/shared/generated/types";

type Props = { details: ManagedClass | ManagedWeeklyClass; withLimits?: boolean };

export function DetailLines({ details, withLimits }: Props) {
  const { place, coach_name, minutes, capacity, session_title } = details;
  const limits = withLimits ? [`${minutes}\u00a0min`, capacity && `cupo de ${capacity}`] : [];
  return (
    <div className="text-muted text-sm">
      <p>{[place, coach_name, ...limits].filter(Boolean).join(" · ")}</p>
      {session_title && <p>Sesión: {session_title}</p>}
    </div>
  );
}
