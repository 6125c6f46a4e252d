import { ArrowLeft } from "lucide-react";
import type { ChatScreen } from "@/shared/generated/types";
import { Chat } from "./Chat";

export function FullscreenChat(screen: ChatScreen) {
  // A tab that was opened here has nowhere to go back to.
  const goBack = () => (history.length > 1 ? history.back() : location.assign("/chat"));
  return (
    <div className="flex h-full flex-col">
      <div className="flex items-center justify-between p-1 pr-3">
        <button type="button" className="btn btn-ghost px-3" onClick={goBack}>
          <ArrowLeft size={18} /> Volver
        </button>
        <a href="/politica-privacidad" className="py-3 text-muted text-sm underline">
          Privacidad
        </a>
      </div>
      <div className="min-h-0 flex-1">
        <Chat {...screen} />
      </div>
    </div>
  );
}
