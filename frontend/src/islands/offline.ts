// Runs on every page. A member's pages work offline; a visitor finds none of anyone's left behind.

import { forgetSavedPages } from "@/shared/offline/pages-cache";
import { viewer } from "@/shared/viewer";

export default async function offline() {
  const member = viewer();
  if (!member) return forgetSavedPages();
  const { startOfflineSupport } = await import("@/shared/offline/sync");
  startOfflineSupport(member.id);
}
