import {
  AlarmClock,
  BadgeCheck,
  CalendarClock,
  CalendarX,
  CirclePlay,
  ClipboardList,
  DoorOpen,
  Flag,
  HeartPulse,
  type LucideIcon,
  Mail,
  Megaphone,
  MessageSquareText,
  PartyPopper,
  TicketCheck,
  UserPlus,
} from "lucide-react";
import { useState } from "react";
import { formatTimeOrDay } from "@/shared/dates";
import type { ListedNotification, NotificationKind } from "@/shared/generated/types";

const ICONS: Record<NotificationKind, LucideIcon> = {
  training_day: CirclePlay,
  class_soon: AlarmClock,
  class_changed: CalendarClock,
  class_cancelled: CalendarX,
  freed_place: TicketCheck,
  message: Mail,
  comment: MessageSquareText,
  friend_request: UserPlus,
  applause: PartyPopper,
  coach_entry: BadgeCheck,
  assignment: ClipboardList,
  announcement: Megaphone,
  pain_flag: HeartPulse,
  reply: MessageSquareText,
  report: Flag,
  applicant: DoorOpen,
};

export function NotificationItem({
  kind,
  title,
  text,
  path,
  created_at,
  is_read,
}: ListedNotification) {
  const [isNew] = useState(!is_read);
  const Icon = ICONS[kind];
  return (
    <li>
      <a
        href={path}
        className={`flex gap-3 rounded-field p-3 hover:bg-base-200 ${isNew ? "bg-primary/10" : ""}`}
      >
        <Icon size={22} className={`mt-0.5 shrink-0 ${isNew ? "text-primary" : "text-muted"}`} />
        <span className="wrap-anywhere grid min-w-0 flex-1 grid-cols-[1fr_auto] items-baseline gap-x-2">
          <span className="font-semibold">{title}</span>
          <span className="flex items-center gap-1.5 text-muted text-xs">
            <time dateTime={created_at}>{formatTimeOrDay(created_at)}</time>
            {isNew && (
              <span role="img" aria-label="Nueva" className="size-2 rounded-full bg-primary" />
            )}
          </span>
          <span className={`col-span-2 text-sm ${isNew ? "" : "text-muted"}`}>{text}</span>
        </span>
      </a>
    </li>
  );
}
