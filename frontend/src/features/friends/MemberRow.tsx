import type { ReactNode } from "react";
import type { MemberSummary } from "@/shared/generated/types";
import { Avatar } from "@/shared/ui/Avatar";

type Props = { member: MemberSummary; note?: ReactNode; linked?: boolean; children: ReactNode };

/** A member in a list; the children are the row's actions. */
export function MemberRow({ member, note, linked = true, children }: Props) {
  const Identity = linked ? "a" : "div";
  return (
    <li className="flex items-center gap-2 py-2">
      <Identity
        href={linked ? `/profile/${member.id}` : undefined}
        className="flex min-w-0 flex-1 items-center gap-3"
      >
        <Avatar name={member.display_name} photoUrl={member.photo_url} />
        <span className="min-w-0">
          <span className="block truncate font-medium">{member.display_name}</span>
          {note && <span className="block truncate text-muted text-sm">{note}</span>}
        </span>
      </Identity>
      {children}
    </li>
  );
}
