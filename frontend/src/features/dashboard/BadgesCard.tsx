import {
  Award,
  CalendarCheck,
  Crown,
  Flame,
  Footprints,
  type LucideIcon,
  Trophy,
} from "lucide-react";
import type { Badge, BadgeStatus } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";

const SHOWN = 4;

const ICONS: Record<Badge, LucideIcon> = {
  first_session: Footprints,
  perfect_week: CalendarCheck,
  ten_sessions: Flame,
  finished_program: Trophy,
  fifty_sessions: Crown,
};

export function BadgesCard({ badges }: { badges: BadgeStatus[] }) {
  return (
    <Card title="Logros VALKA" icon={Award}>
      <ul className="grid grid-cols-2 gap-2">
        {badges.slice(0, SHOWN).map(({ badge, name, description, points, earned_at }) => {
          const Icon = ICONS[badge];
          return (
            <li
              key={badge}
              className={`flex flex-col items-center gap-1 rounded-field border p-3 text-center ${earned_at ? "border-primary/30 bg-primary/10" : "border-base-300 border-dashed"}`}
            >
              <span
                className={`mb-1 grid size-11 place-items-center rounded-full ${earned_at ? "bg-primary text-primary-content" : "bg-base-200 text-muted"}`}
              >
                <Icon size={22} />
              </span>
              <p className="font-semibold text-sm leading-tight">{name}</p>
              <p className="text-muted text-xs">
                {earned_at ? `Conseguido · ${points} pts` : description}
              </p>
            </li>
          );
        })}
      </ul>
      <a href="/history" className="btn btn-ghost mt-2 -mb-2 w-full">
        Ver todos los logros
      </a>
    </Card>
  );
}
