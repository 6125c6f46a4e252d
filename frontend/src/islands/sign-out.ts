import { signOut } from "@/features/auth/sign-out";
import { agreesToLeaveUnsentWork, forgetPersonalData } from "@/features/workout/sign-out";
import { viewer } from "@/shared/viewer";

export default async function signOutSafely() {
  const memberId = viewer()?.id ?? "";
  if (await agreesToLeaveUnsentWork(memberId)) await signOut(() => forgetPersonalData(memberId));
}
