// The tab's conversation: what was said, and the one question that may be under way.

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ApiError } from "@/shared/api/client";
import { MAX_UNDELIVERED } from "@/shared/generated/constants";
import { putTurn, settledTurn } from "./api";
import {
  type Conversation,
  type Exchange,
  keepConversation,
  keptConversation,
  newConversation,
} from "./conversation";

const CONNECTION_FAILURE = "Error al conectar con el asistente. Por favor, intentá de nuevo.";

export function useConversation() {
  const [conversation, setConversation] = useState(keptConversation);
  const latest = useRef(conversation);
  const asking = useRef<AbortController | null>(null);
  const { exchanges } = conversation;
  const last = exchanges.at(-1);

  function change(changes: Partial<Conversation>) {
    latest.current = { ...latest.current, ...changes };
    keepConversation(latest.current);
    setConversation(latest.current);
  }

  function stopAsking() {
    asking.current?.abort();
    asking.current = null;
  }

  async function ask(earlier: Exchange[], number: number, message: string) {
    if (asking.current) return;
    asking.current = new AbortController();
    const { signal } = asking.current;
    const { id, undelivered } = latest.current;
    let exchange: Exchange = { number, message, at: new Date().toISOString(), status: "sending" };
    const show = (changes: Partial<Exchange>, others: Partial<Conversation> = {}) => {
      exchange = { ...exchange, ...changes };
      if (!signal.aborted) change({ exchanges: [...earlier, exchange], error: null, ...others });
    };

    const others = undelivered.filter((text) => text !== message);
    show({}, { undelivered: [...others, message].slice(0, MAX_UNDELIVERED) });
    try {
      const body = { message, undelivered: others.length > 0 ? others : undefined };
      const stored = await putTurn(id, number, body);
      const sent = { status: "sent", number: stored.number } as const;
      const wasRedacted = stored.turn.message !== message;
      // A referral is answered even when it is not stored.
      show({ ...sent, wasRedacted }, stored.turn.status === "pending" ? { undelivered: [] } : {});
      const turn =
        stored.turn.status === "pending"
          ? await settledTurn(id, stored.number, signal)
          : stored.turn;
      if (turn.status === "failed") show({ status: "error" }, { error: turn.error });
      else
        show({ reply: { text: turn.reply, html: turn.reply_html, at: new Date().toISOString() } });
    } catch (thrown) {
      const wasRefused = thrown instanceof ApiError && thrown.status !== 0;
      show({ status: "error" }, { error: wasRefused ? thrown.message : CONNECTION_FAILURE });
    } finally {
      if (!signal.aborted) asking.current = null;
    }
  }

  /** Leaving a page cuts its request short, which some browsers report as a failure. */
  const resume = useEffectEvent(() => {
    const { exchanges, error } = latest.current;
    const last = exchanges.at(-1);
    if (last && !last.reply && (last.status !== "error" || error === CONNECTION_FAILURE))
      ask(exchanges.slice(0, -1), last.number, last.message);
  });

  /** Going back may show this page as it was left, though the conversation went on in another. */
  const catchUp = useEffectEvent((event: PageTransitionEvent) => {
    if (!event.persisted) return;
    stopAsking();
    latest.current = keptConversation();
    setConversation(latest.current);
    resume();
  });

  const leave = useEffectEvent(stopAsking);

  useEffect(() => {
    resume();
    window.addEventListener("pageshow", catchUp);
    window.addEventListener("pagehide", leave);
    return () => {
      leave();
      window.removeEventListener("pageshow", catchUp);
      window.removeEventListener("pagehide", leave);
    };
  }, []);

  return {
    ...conversation,
    isWaiting: last !== undefined && last.status !== "error" && !last.reply,
    send: (message: string) => ask(exchanges, (last?.number ?? 0) + 1, message.trim()),
    retry() {
      const kept = exchanges.filter((exchange) => exchange.status !== "error");
      if (last?.status === "error") ask(kept, last.number, last.message);
    },
    startOver() {
      stopAsking();
      change({ ...newConversation(), draft: latest.current.draft });
    },
    setDraft: (draft: string) => change({ draft }),
    dismissError: () => change({ error: null }),
  };
}
