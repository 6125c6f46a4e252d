import { ArrowDown, SquarePen, X } from "lucide-react";
import { Fragment } from "react";
import type { ChatScreen } from "@/shared/generated/types";
import { Composer } from "./Composer";
import { AssistantMessage, OwnMessage } from "./Messages";
import { Starters } from "./Starters";
import { useAutoScroll } from "./useAutoScroll";
import { useConversation } from "./useConversation";

/** Fills the height that the page gives it. */
export function Chat({ message_max_chars, emergency_number }: ChatScreen) {
  const { exchanges, error, draft, isWaiting, send, retry, startOver, setDraft, dismissError } =
    useConversation();
  const hasBegun = exchanges.length > 0;
  const scroll = useAutoScroll(hasBegun ? exchanges : null);

  function ask(message: string) {
    send(message);
    scroll.scrollToBottom();
  }

  return (
    <div className="flex h-full flex-col">
      <div className="relative min-h-0 flex-1">
        <div
          ref={scroll.ref}
          role="log"
          aria-label="Conversación"
          className="flex h-full flex-col gap-3 overflow-y-auto overscroll-contain p-3 sm:p-5"
          onScroll={scroll.onScroll}
        >
          {!hasBegun && <Starters onPick={ask} />}
          {exchanges.map((exchange) => (
            <Fragment key={exchange.number}>
              <OwnMessage exchange={exchange} />
              {exchange.reply && <AssistantMessage reply={exchange.reply} />}
            </Fragment>
          ))}
          {hasBegun && !isWaiting && (
            <button
              type="button"
              className="btn btn-ghost -mt-3 -mb-2 flex-none self-center text-muted text-xs"
              onClick={startOver}
            >
              <SquarePen size={14} /> Nueva conversación
            </button>
          )}
          {isWaiting && (
            <p className="flex items-center gap-2 text-muted text-sm">
              <span className="loading loading-dots text-primary" /> Buscando una respuesta...
            </p>
          )}
        </div>
        {hasBegun && !scroll.isNearBottom && (
          <button
            type="button"
            className="btn btn-neutral absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full shadow-lg"
            onClick={scroll.scrollToBottom}
          >
            <ArrowDown size={18} /> Nuevos mensajes
          </button>
        )}
      </div>
      {error && (
        <div role="alert" className="flex items-center gap-1 bg-error/10 py-2 pr-1 pl-3 sm:pl-5">
          <p className="mr-1 flex-1 text-error text-sm">{error}</p>
          <button type="button" className="btn btn-outline" onClick={retry}>
            Reintentar
          </button>
          <button
            type="button"
            aria-label="Cerrar"
            className="btn btn-ghost btn-square"
            onClick={dismissError}
          >
            <X size={18} />
          </button>
        </div>
      )}
      <Composer
        text={draft}
        onChange={setDraft}
        emergencyNumber={emergency_number}
        maxChars={message_max_chars}
        isWaiting={isWaiting}
        onSend={ask}
      />
    </div>
  );
}
