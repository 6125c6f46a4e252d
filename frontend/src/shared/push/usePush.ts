import { useEffect, useState } from "react";
import { pushState, turnOff, turnOn } from "./device";
import { startPush } from "./start";

export function usePush() {
  const [state, setState] = useState(pushState);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  // The permission is changed in the phone's settings, outside the page.
  useEffect(() => {
    const look = () => setState(pushState());
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);

  async function set(isOn: boolean) {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await (isOn ? turnOn() : turnOff());
      startPush();
    } catch (error) {
      setFailure(error instanceof Error ? error.message : "Algo salió mal. Probá de nuevo.");
    }
    setState(pushState());
    setBusy(false);
  }

  return { state, isBusy, failure, set };
}
