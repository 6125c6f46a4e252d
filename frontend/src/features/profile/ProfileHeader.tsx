import type { ReactNode } from "react";
import { formatMonthYear } from "@/shared/dates";
import { ROLES } from "@/shared/generated/constants";
import type { MemberSummary, ProfileDetails } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Avatar } from "@/shared/ui/Avatar";

type Props = { member: MemberSummary; details: ProfileDetails | null; children: ReactNode };

/** The children are its actions. */
export function ProfileHeader({ member, details, children }: Props) {
  return (
    <header className="panel mb-4 grid gap-5 xl:grid-cols-[1fr_auto] xl:items-center">
      <div className="flex min-w-0 items-center gap-4">
        <Avatar name={member.display_name} photoUrl={member.photo_url} size="xl" />
        <div className="wrap-anywhere min-w-0">
          <h1 className="display text-3xl sm:text-5xl">{member.display_name}</h1>
          {details && (
            <div className="mt-1.5 text-muted text-sm">
              <p>
                <span className="font-semibold text-primary">{ROLES[details.role]}</span>
                {details.username && ` · @${details.username}`}
              </p>
              <p>Miembro desde {formatMonthYear(details.created_at)}</p>
            </div>
          )}
        </div>
      </div>
      {details && (
        <dl className="grid grid-cols-3 gap-2 text-center xl:gap-8">
          <Figure label="Sesiones" value={details.sessions_count} />
          <Figure label="Programas" value={details.finished_programs_count} />
          <Figure label="Puntos" value={details.points} />
        </dl>
      )}
      <div className="col-span-full">{children}</div>
    </header>
  );
}

function Figure({ label, value }: { label: string; value: number }) {
  return (
    <div className="flex flex-col-reverse gap-1">
      <dt className="eyebrow">{label}</dt>
      <dd className="display text-4xl">{formatNumber(value)}</dd>
    </div>
  );
}
