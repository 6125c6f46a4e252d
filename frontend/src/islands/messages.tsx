// Private messages.

import { ActionButton } from "@/features/friends/ActionButton";
import { Messenger } from "@/features/messages/Messenger";
import type { MessagesScreen, PrivateConversation } from "@/shared/generated/types";

export default function Messages(screen: MessagesScreen) {
  return <Messenger {...screen} actions={blockButton} />;
}

function blockButton({ member, friendship }: PrivateConversation) {
  const isBlocked = friendship === "blocked";
  return (
    <ActionButton
      member={member}
      action={isBlocked ? "unblock" : "block"}
      className="btn btn-ghost btn-sm"
    >
      {isBlocked ? "Desbloquear" : "Bloquear"}
    </ActionButton>
  );
}
