// The page's conversation: what was said, and the one question that may be under way.

import { useRef, useState } from "react";
import { ApiError } from "@/shared/api/client";
import { newUuid } from "@/shared/uuid";
import { putTurn, settledTurn } from "./api";

const CONNECTION_FAILURE = "Error al conectar con el asistente. Por favor, intentá de nuevo.";

export type Reply = { text: string; html: string; at: Date };

export type Exchange = {
  number: number;
  /** As typed. */
  message: string;
  at: Date;
  status: "sending" | "sent" | "error";
  wasRedacted?: boolean;
  reply?: Reply;
};

export function useConversation() {
  const [chatId] = useState(newUuid);
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const [error, setError] = useState<string | null>(null);
  const inFlight = useRef(false);
  const last = exchanges.at(-1);

  async function ask(earlier: Exchange[], number: number, message: string) {
    if (inFlight.current) return;
    inFlight.current = true;
    let exchange: Exchange = { number, message, at: new Date(), status: "sending" };
    const show = (changes: Partial<Exchange>, failure: string | null = null) => {
      exchange = { ...exchange, ...changes };
      setExchanges([...earlier, exchange]);
      setError(failure);
    };

    show({});
    try {
      const stored = await putTurn(chatId, number, message);
      show({ status: "sent", wasRedacted: stored.message !== message });
      const turn = await settledTurn(chatId, number);
      if (turn.status === "failed") show({ status: "error" }, turn.error);
      else show({ reply: { text: turn.reply, html: turn.reply_html, at: new Date() } });
    } catch (thrown) {
      const wasRefused = thrown instanceof ApiError && thrown.status !== 0;
      show({ status: "error" }, wasRefused ? thrown.message : CONNECTION_FAILURE);
    } finally {
      inFlight.current = false;
    }
  }

  return {
    exchanges,
    error,
    isWaiting: last !== undefined && last.status !== "error" && !last.reply,
    send: (message: string) => ask(exchanges, (last?.number ?? 0) + 1, message.trim()),
    retry() {
      const kept = exchanges.filter((exchange) => exchange.status !== "error");
      if (last?.status === "error") ask(kept, last.number, last.message);
    },
    dismissError: () => setError(null),
  };
}
