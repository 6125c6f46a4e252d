// The list of conversations beside the open one; on a phone, one or the other.

import { MessagesSquare, SquarePen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { MessagesScreen, PrivateConversation } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { useInbox } from "./api";
import { ContactPicker } from "./ContactPicker";
import { Conversation } from "./Conversation";
import { Inbox } from "./Inbox";

type Props = MessagesScreen & { actions: (conversation: PrivateConversation) => ReactNode };

export function Messenger({ inbox, open, actions }: Props) {
  const { data: conversations } = useInbox(inbox);
  const [openId, show] = useOpenConversation(open?.member.id ?? null);
  const [isPicking, setPicking] = useState(false);
  const listOnPhone = openId ? "max-md:hidden" : "";

  return (
    <div className="flex h-[calc(100dvh-11rem)] min-h-80 flex-col lg:h-[calc(100dvh-5rem)]">
      <div className={openId ? "max-md:sr-only" : ""}>
        <PageHeader title="Mensajes">
          <button
            type="button"
            className={`btn btn-primary ${listOnPhone}`}
            onClick={() => setPicking(true)}
          >
            <SquarePen size={18} /> Nuevo mensaje
          </button>
        </PageHeader>
      </div>
      <div className="flex min-h-0 flex-1 overflow-hidden rounded-box border border-base-300 bg-base-100">
        <div
          className={`w-full overflow-y-auto border-base-300 md:w-80 md:flex-none md:border-r ${listOnPhone}`}
        >
          <Inbox conversations={conversations} openId={openId} onOpen={show} />
        </div>
        {openId ? (
          <div className="min-w-0 flex-1">
            <Conversation
              key={openId}
              memberId={openId}
              initial={open?.member.id === openId ? open : undefined}
              actions={actions}
              onBack={() => show(null)}
            />
          </div>
        ) : (
          <div className="grid flex-1 place-items-center max-md:hidden">
            <EmptyState icon={MessagesSquare} title="Elegí una conversación" />
          </div>
        )}
      </div>
      {isPicking && <ContactPicker onPick={show} onClose={() => setPicking(false)} />}
    </div>
  );
}

/** Kept in `?with=`, so that a phone's back button returns to the list. */
function useOpenConversation(initial: string | null) {
  const [openId, setOpenId] = useState(initial);
  useEffect(() => {
    const follow = () => setOpenId(new URLSearchParams(location.search).get("with"));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function show(id: string | null) {
    if (id !== openId) history.pushState(null, "", id ? `/messages?with=${id}` : "/messages");
    setOpenId(id);
  }
  return [openId, show] as const;
}
