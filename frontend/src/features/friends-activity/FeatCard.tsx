// One session, record or step of a friend's, or of the viewer's own.

import { Hand, Mountain, Trophy } from "lucide-react";
import { calendarDate, formatDayMonth, formatTime } from "@/shared/dates";
import type { Feat, MemberSummary } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Avatar } from "@/shared/ui/Avatar";
import { RecordValue } from "@/shared/ui/RecordValue";
import { ApplauseButton } from "./ApplauseButton";

const NAMES = new Intl.ListFormat("es");

export function FeatCard({ feat, viewer }: { feat: Feat; viewer: MemberSummary }) {
  const { member, at, records, steps, applauded_by } = feat;
  const isOwn = member.id === viewer.id;
  const day = calendarDate(at) === calendarDate() ? "Hoy" : formatDayMonth(at);
  const moreRecords = feat.records_count - records.length;
  return (
    <li className="panel grid grid-cols-1 gap-2">
      <div className="flex items-center gap-2">
        <a href={`/profile/${member.id}`} className="flex min-w-0 flex-1 items-center gap-3">
          <Avatar name={member.display_name} photoUrl={member.photo_url} />
          <span className="min-w-0">
            <span className="block truncate font-medium">{member.display_name}</span>{" "}
            <time dateTime={at} className="block text-muted text-sm">
              {day}, {formatTime(at)}
            </time>
          </span>
        </a>
        {!isOwn && <ApplauseButton feat={feat} viewer={viewer} />}
      </div>
      <p className="wrap-anywhere">
        <span className="font-semibold">{feat.title}</span>
        {feat.program_name && <span className="text-muted text-sm"> · {feat.program_name}</span>}
      </p>
      {isOwn && applauded_by.length > 0 && (
        <p className="flex items-center gap-2 rounded-field bg-primary/10 p-2 text-sm">
          <Hand size={18} className="flex-none text-primary" />
          <span className="wrap-anywhere min-w-0">
            {applauded_by.length === 1 ? "Te aplaudió" : "Te aplaudieron"}{" "}
            {NAMES.format(applauded_by.map((friend) => friend.display_name))}
          </span>
        </p>
      )}
      {steps.map(({ ladder_name, step_name }) => (
        <p key={ladder_name} className="flex items-center gap-2 text-sm">
          <Mountain size={18} className="flex-none text-primary" />
          <span className="wrap-anywhere min-w-0">
            {isOwn ? "Superaste" : "Superó"} <strong>{step_name}</strong>
            <span className="text-muted"> · {ladder_name}</span>
          </span>
        </p>
      ))}
      {records.map((record) => (
        <p key={record.id} className="flex items-center gap-2 text-sm">
          <Trophy size={18} className="flex-none text-primary" />
          <span className="wrap-anywhere min-w-0 flex-1">PR en {record.type}</span>{" "}
          <RecordValue record={record} className="text-xl" />
        </p>
      ))}
      {moreRecords > 0 && (
        <p className="pl-6.5 text-muted text-sm">Y {countOf(moreRecords, "PR", "PRs")} más</p>
      )}
    </li>
  );
}
