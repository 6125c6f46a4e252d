// A conversation as the tab keeps it, so that it outlives the page but not the login.

import { tabStorage } from "@/shared/storage";
import { newUuid } from "@/shared/uuid";
import { viewer } from "@/shared/viewer";

const KEY = "chat";

export type Reply = { text: string; html: string; at: string };

export type Exchange = {
  number: number;
  /** As typed. */
  message: string;
  at: string;
  status: "sending" | "sent" | "error";
  wasRedacted?: boolean;
  reply?: Reply;
};

export type Conversation = {
  id: string;
  /** `null` for a visitor. */
  owner: string | null;
  exchanges: Exchange[];
  error: string | null;
  /** What is in the text box. */
  draft: string;
  /** Messages that the server may not have stored. One of them may be the opt-out. */
  undelivered: string[];
};

export function newConversation(): Conversation {
  const owner = viewer()?.id ?? null;
  return { id: newUuid(), owner, exchanges: [], error: null, draft: "", undelivered: [] };
}

/** Someone else's is dropped: their login may have ended without a sign-out. */
export function keptConversation(): Conversation {
  const kept = tabStorage.read<Conversation>(KEY);
  if (kept?.owner === (viewer()?.id ?? null)) return kept;
  forgetConversation();
  return newConversation();
}

export function keepConversation(conversation: Conversation) {
  // An older copy would come back without the latest messages.
  if (!tabStorage.write(KEY, conversation)) forgetConversation();
}

export const forgetConversation = () => tabStorage.remove(KEY);
