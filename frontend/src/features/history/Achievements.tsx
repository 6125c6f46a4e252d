// Every attempt at a program, beside the badges.

import { Award, Flag } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { AttemptSummary, BadgeStatus, EnrollmentStatus } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";
import { Badges } from "./Badges";

const STATUSES: Record<EnrollmentStatus, { label: string; badge: string }> = {
  active: { label: "En curso", badge: "badge-primary" },
  completed: { label: "Completado", badge: "badge-success" },
  cancelled: { label: "Sin terminar", badge: "badge-outline" },
};

export function Achievements({
  attempts,
  badges,
}: {
  attempts: AttemptSummary[];
  badges: BadgeStatus[];
}) {
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <Card title="Programas" icon={Flag}>
        {attempts.length === 0 && (
          <EmptyState
            icon={Flag}
            title="Todavía no hay programas"
            description="Cada programa queda acá, terminado o no."
          />
        )}
        <ul className="divide-y divide-base-300">
          {attempts.map((attempt) => (
            <Attempt key={attempt.id} attempt={attempt} />
          ))}
        </ul>
      </Card>
      <Card title="Insignias" icon={Award}>
        <Badges badges={badges} />
      </Card>
    </div>
  );
}

function Attempt({ attempt }: { attempt: AttemptSummary }) {
  const { label, badge } = STATUSES[attempt.status];
  const facts = [
    countOf(attempt.completed_sessions_count, "sesión", "sesiones"),
    attempt.days !== null && countOf(attempt.days, "día", "días"),
    attempt.number > 1 && `intento ${attempt.number}`,
  ];
  return (
    <li className="py-3">
      <div className="flex items-start justify-between gap-3">
        <h3 className="wrap-anywhere font-semibold">{attempt.program_name}</h3>
        <span className={`badge flex-none ${badge}`}>{label}</span>
      </div>
      {attempt.program_description && (
        <p className="wrap-anywhere mb-1 line-clamp-2 text-muted text-sm">
          {attempt.program_description}
        </p>
      )}
      <p className="text-sm">{facts.filter(Boolean).join(" · ")}</p>
      <p className="text-muted text-sm">
        {attempt.ended_at
          ? `${formatDate(attempt.started_at)} – ${formatDate(attempt.ended_at)}`
          : `Desde el ${formatDate(attempt.started_at)}`}
      </p>
    </li>
  );
}
