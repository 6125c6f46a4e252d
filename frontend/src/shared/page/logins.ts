// Keeps a page in step with its browser's login, which may begin or end in another tab.

import { api } from "@/shared/api/client";
import type { Me } from "@/shared/generated/types";
import { tabStorage } from "@/shared/storage";
import { toast } from "@/shared/toast";
import { viewer } from "@/shared/viewer";
import { forgetEndedLogin, hasLoginEnded, offerSignInWith } from "./ended-login";
import { forgetReturnPath, keepReturnPath, returnPath } from "./return-path";
import type { OpenDialog } from "./start-islands";

type Change = "signed-in" | "signed-out";

const NOTICE_MS = 15_000;

// One channel per tab, because a channel does not hear its own messages.
let channel: BroadcastChannel | undefined;

export function offerSignIn(openDialog: OpenDialog) {
  if (viewer()) {
    forgetReturnPath();
    offerSignInWith(() => openDialog("sign-in-again"));
  } else if (keepReturnPath()) {
    toast({
      title: "Debes iniciar sesión.",
      description: "Después te llevamos a la página que abriste.",
      variant: "destructive",
      duration: NOTICE_MS,
      action: { label: "Entrar", onClick: () => openDialog("auth") },
    });
  }
}

export function followOtherTabs() {
  channel = new BroadcastChannel("valka:logins");
  channel.onmessage = ({ data }: MessageEvent<Change>) => {
    if (data === "signed-out" && viewer()) {
      tabStorage.remove("chat");
      location.assign("/");
    }
    if (data !== "signed-in") return;
    const path = returnPath();
    // A signed-in tab may hold unsaved text, so it stays if it can.
    if (viewer()) void resume();
    else if (path) location.assign(path);
    else location.reload();
  };
}

/** Another member must not carry on with this page. */
async function resume() {
  if (!hasLoginEnded()) return;
  const me = await api.get<Me>("/api/me").catch(() => undefined);
  if (!me) return;
  if (me.id === viewer()?.id) forgetEndedLogin();
  else location.assign("/dashboard");
}

export function tellOtherTabs(change: Change) {
  channel?.postMessage(change);
}
