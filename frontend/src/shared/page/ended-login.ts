// Tells a member whose login ended under an open page, and offers to sign in without leaving it.

import { setStandingToast } from "@/shared/toast";
import { viewer } from "@/shared/viewer";

let signInAgain: (() => void) | undefined;
let hasEnded = false;

export function offerSignInWith(open: () => void) {
  signInAgain = open;
}

/** For a request that got 401. Once the notice was closed, polling does not bring it back. */
export function reportEndedLogin(method: string) {
  if (viewer() && (!hasEnded || method !== "GET")) showEndedLogin();
}

export function showEndedLogin() {
  if (!signInAgain) return;
  hasEnded = true;
  setStandingToast({
    title: "Iniciá sesión de nuevo",
    description: "Lo que escribiste sigue acá.",
    variant: "destructive",
    action: { label: "Entrar", onClick: signInAgain },
  });
}

export const hasLoginEnded = () => hasEnded;

export function forgetEndedLogin() {
  hasEnded = false;
  setStandingToast(undefined);
}
