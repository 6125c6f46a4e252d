// Runs on every page. A member's pages work offline; a visitor finds none of anyone's left behind.

import { tidyClasses } from "@/shared/offline/classes/forget";
import { forgetSavedPages } from "@/shared/offline/pages-cache";
import { startPush } from "@/shared/push/start";
import { can, viewer } from "@/shared/viewer";

export default async function offline() {
  startPush();
  const member = viewer();
  const tidied = tidyClasses(can("run_classes") ? member?.id : undefined);
  if (!member) return Promise.all([tidied, forgetSavedPages()]);
  const { startOfflineSupport } = await import("@/shared/offline/sync");
  startOfflineSupport(member.id);
  if (can("run_classes"))
    (await import("@/shared/offline/classes/sync")).startSendingRolls(member.id);
  return tidied;
}
