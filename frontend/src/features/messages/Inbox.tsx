import { MessagesSquare } from "lucide-react";
import { formatTimeOrDay } from "@/shared/dates";
import type { ConversationSummary } from "@/shared/generated/types";
import { Avatar } from "@/shared/ui/Avatar";
import { EmptyState } from "@/shared/ui/states";

type Props = {
  conversations: ConversationSummary[];
  openId: string | null;
  onOpen: (id: string) => void;
};

export function Inbox({ conversations, openId, onOpen }: Props) {
  if (conversations.length === 0) {
    return (
      <EmptyState
        icon={MessagesSquare}
        title="Todavía no hay mensajes"
        description="Podés escribirles a tus amigos y al equipo del club."
      />
    );
  }
  return (
    <ul aria-label="Conversaciones" className="p-2">
      {conversations.map(({ member, last_message: last, unread }) => (
        <li key={member.id}>
          <button
            type="button"
            aria-current={member.id === openId}
            className="flex w-full cursor-pointer items-center gap-3 rounded-field p-3 text-left hover:bg-base-200 aria-[current=true]:bg-base-200"
            onClick={() => onOpen(member.id)}
          >
            <Avatar name={member.display_name} photoUrl={member.photo_url} />
            <span className="grid min-w-0 flex-1 grid-cols-[1fr_auto] items-center gap-x-2">
              <span className="truncate font-semibold">{member.display_name}</span>
              <span className="text-muted text-xs">{formatTimeOrDay(last.sent_at)}</span>
              <span className={`truncate text-sm ${unread > 0 ? "font-medium" : "text-muted"}`}>
                {last.sender_id !== member.id && "Vos: "}
                {last.body}
              </span>
              {unread > 0 && (
                <span className="badge badge-primary badge-sm justify-self-end">
                  {unread}
                  <span className="sr-only"> sin leer</span>
                </span>
              )}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
