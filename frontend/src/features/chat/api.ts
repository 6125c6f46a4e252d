import { api, networkError } from "@/shared/api/client";
import type { ChatTurn } from "@/shared/generated/types";

/** The server holds each request for 10 s, so this outlasts the longest time-out it allows. */
const MOST_WAITS = 36;

const turnPath = (chatId: string, number: number) => `/api/chats/${chatId}/turns/${number}`;

/** Safe to repeat: the server asks again only if the turn had failed. */
export const putTurn = (chatId: string, number: number, message: string) =>
  api.put<ChatTurn>(turnPath(chatId, number), { message });

export async function settledTurn(chatId: string, number: number) {
  for (let wait = 0; wait < MOST_WAITS; wait++) {
    const turn = await api.get<ChatTurn>(turnPath(chatId, number));
    if (turn.status !== "pending") return turn;
  }
  throw networkError();
}
