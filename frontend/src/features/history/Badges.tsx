import { Award, Lock } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { BadgeStatus } from "@/shared/generated/types";
import { EmptyState } from "@/shared/ui/states";

export const isEarned = (badge: BadgeStatus) => badge.earned_at !== null;

export function Badges({ badges }: { badges: BadgeStatus[] }) {
  if (badges.length === 0)
    return (
      <EmptyState
        icon={Award}
        title="Todavía no hay logros"
        description="El primero llega con la primera sesión."
      />
    );
  return (
    <ul className="divide-y divide-base-300">
      {badges.map(({ badge, name, description, points, earned_at }) => (
        <li key={badge} className="flex items-center gap-3 py-3">
          {earned_at ? (
            <span className="icon-tile">
              <Award size={22} />
            </span>
          ) : (
            <span className="grid size-11 flex-none place-items-center rounded-field bg-base-200 text-muted">
              <Lock role="img" aria-label="Por ganar" size={20} />
            </span>
          )}
          <div className="min-w-0 flex-1">
            <h3 className="font-semibold">{name}</h3>
            <p className="text-muted text-sm">{earned_at ? formatDate(earned_at) : description}</p>
          </div>
          <span
            className={`display flex-none text-xl ${earned_at ? "text-primary" : "text-muted"}`}
          >
            {points} pts
          </span>
        </li>
      ))}
    </ul>
  );
}
