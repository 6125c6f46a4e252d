import { ApiError, api, networkError } from "@/shared/api/client";
import type { ChatTurn, NewChatTurn } from "@/shared/generated/types";

/** The server holds each request for 10 s, so this outlasts the longest time-out it allows. */
const MAX_WAITS = 36;
/** On a dead connection a request never ends, and no other message could be sent. */
const DEADLINE_MS = 25_000;

const turnPath = (chatId: string, number: number) => `/api/chats/${chatId}/turns/${number}`;

const inTime = () => ({ signal: AbortSignal.timeout(DEADLINE_MS) });

/** Safe to repeat: the server asks again only if the turn had failed. */
export async function putTurn(chatId: string, first: number, body: NewChatTurn) {
  // A duplicated tab shares its conversation, and may have used some numbers. The server ends
  // the search at the conversation's limit.
  for (let number = first; ; number++) {
    try {
      return { number, turn: await api.put<ChatTurn>(turnPath(chatId, number), body, inTime()) };
    } catch (thrown) {
      if (!(thrown instanceof ApiError && thrown.status === 409)) throw thrown;
    }
  }
}

export async function settledTurn(chatId: string, number: number, abandoned: AbortSignal) {
  for (let wait = 0; wait < MAX_WAITS && !abandoned.aborted; wait++) {
    const turn = await api.get<ChatTurn>(turnPath(chatId, number), inTime());
    if (turn.status !== "pending") return turn;
  }
  throw networkError();
}
