// Makes a double click or tap one press, however fast the server answers the first.

import { useRef, useState } from "react";

export const DOUBLE_PRESS_MS = 500;

/** Mark the button `aria-disabled` while busy: a `disabled` one would lose the focus. */
export function useSinglePress() {
  const [isBusy, setBusy] = useState(false);
  // The second press may come before the button is drawn as disabled.
  const busy = useRef(false);

  async function press(action: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setBusy(true);
    const lapse = new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
    try {
      await action();
    } finally {
      await lapse;
      busy.current = false;
      setBusy(false);
    }
  }

  return { isBusy, press };
}
