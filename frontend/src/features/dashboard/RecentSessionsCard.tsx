import { Check, TrendingUp } from "lucide-react";
import type { ComponentType } from "react";
import { formatDate } from "@/shared/dates";
import type { RecentCompletion } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";

type Props = {
  completions: RecentCompletion[];
  CorrectButton: ComponentType<{ path: string; title: string }>;
};

export function RecentSessionsCard({ completions, CorrectButton }: Props) {
  if (completions.length === 0) {
    return (
      <Card title="Mi Progreso" icon={TrendingUp}>
        <p className="text-muted text-sm">
          Acá vas a ver tus sesiones cuando completes la primera.
        </p>
      </Card>
    );
  }
  return (
    <Card title="Mi Progreso" icon={TrendingUp}>
      <ul className="divide-y divide-base-300">
        {completions.map((completion) => (
          <li key={completion.id} className="flex items-center gap-3 py-3 first:pt-0">
            <Check size={20} className="text-success max-sm:hidden" />
            <div className="min-w-0 flex-1">
              <p className="font-medium">{completion.session_title}</p>
              <p className="text-muted text-sm">
                {formatDate(completion.completed_at)} · RPE {formatNumber(completion.rpe)}
              </p>
              {completion.notes && (
                <p className="line-clamp-2 text-muted text-sm">{completion.notes}</p>
              )}
            </div>
            <p className="display flex-none text-lg text-primary">+{completion.points} VALKA</p>
            <CorrectButton path={completion.path} title={completion.session_title} />
          </li>
        ))}
      </ul>
      <a href="/history" className="btn btn-ghost -mb-2 w-full">
        Ver historial completo
      </a>
    </Card>
  );
}
