import { useRef, useState } from "react";

/** Two taps closer than this are one tap of a tired hand. */
export const DOUBLE_TAP_MS = 500;

/** `guard(action)` runs the action, unless another was run a moment ago. */
export function useTapGuard() {
  const isBlocked = useRef(false);
  const [isResting, setResting] = useState(false);

  function block(blocked: boolean) {
    isBlocked.current = blocked;
    setResting(blocked);
  }

  function guard(action: () => void) {
    if (isBlocked.current) return;
    block(true);
    setTimeout(() => block(false), DOUBLE_TAP_MS);
    action();
  }

  return { guard, isResting };
}
