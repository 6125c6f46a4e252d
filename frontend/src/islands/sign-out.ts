import { signOut } from "@/features/auth/sign-out";
import { forgetConversation } from "@/features/chat/conversation";
import { agreesToLeaveUnsentWork, forgetPersonalData } from "@/features/workout/sign-out";
import { viewer } from "@/shared/viewer";

export default async function signOutSafely() {
  const memberId = viewer()?.id ?? "";
  if (!(await agreesToLeaveUnsentWork(memberId))) return;
  await signOut(() => {
    forgetConversation();
    return forgetPersonalData(memberId);
  });
}
