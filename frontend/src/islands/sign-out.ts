import { signOut } from "@/features/auth/sign-out";
import { forgetConversation } from "@/features/chat/conversation";
import { agreesToLoseRolls } from "@/features/class-mode/device/sign-out";
import { agreesToLeaveUnsentWork, forgetPersonalData } from "@/features/workout/sign-out";
import { forgetClasses } from "@/shared/offline/classes/forget";
import { viewer } from "@/shared/viewer";

export default async function signOutSafely() {
  const memberId = viewer()?.id ?? "";
  if (!(await agreesToLeaveUnsentWork(memberId))) return;
  if (!(await agreesToLoseRolls(memberId))) return;
  await signOut(async () => {
    forgetConversation();
    await Promise.all([forgetPersonalData(memberId), forgetClasses(memberId)]);
  });
}
