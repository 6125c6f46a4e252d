// Keeps a browser's tabs in step when one of them signs in or out.

import { viewer } from "@/shared/viewer";

type Change = "signed-in" | "signed-out";

// One channel per tab, because a channel does not hear its own messages.
let channel: BroadcastChannel | undefined;

export function followOtherTabs() {
  channel = new BroadcastChannel("valka:logins");
  channel.onmessage = ({ data }: MessageEvent<Change>) => {
    if (data === "signed-out" && viewer()) location.assign("/");
    // A signed-in tab may hold unsaved text, so only a visitor's tab reloads.
    if (data === "signed-in" && !viewer()) location.reload();
  };
}

export function tellOtherTabs(change: Change) {
  channel?.postMessage(change);
}
