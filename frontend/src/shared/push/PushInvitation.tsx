import { BellRing } from "lucide-react";
import { useState } from "react";
import { useOnline } from "@/shared/offline/useOnline";
import { deviceStorage } from "@/shared/storage";
import { viewer } from "@/shared/viewer";
import { pushState } from "./device";
import { refusesPush } from "./marks";
import { Obstacle } from "./Obstacle";
import { usePush } from "./usePush";

const declinedKey = () => `push-declined:${viewer()?.id}`;

const isWorthAsking = () =>
  ["off", "needs-install"].includes(pushState()) &&
  !refusesPush() &&
  !deviceStorage.read(declinedKey());

/** Offers pushes after a workout, until the member has answered on this device. */
export function PushInvitation() {
  const [isShown, setShown] = useState(isWorthAsking);
  const [showsSteps, setShowsSteps] = useState(false);
  const { state, isBusy, failure, set } = usePush();
  const isOnline = useOnline();
  if (!isShown || !isOnline) return null;

  function decline() {
    deviceStorage.write(declinedKey(), true);
    setShown(false);
  }

  const isAsking = state === "off" || (state === "needs-install" && !showsSteps);
  return (
    <section
      aria-label="Notificaciones"
      className="grid gap-2 rounded-field border border-base-300 bg-base-100 p-3 text-left"
    >
      <div aria-live="polite" className="flex gap-3 text-sm">
        <BellRing size={24} className="text-primary" />
        <div className="min-w-0">
          {isAsking && "¿Te avisamos los días que te toca entrenar, o si se cancela una clase?"}
          {state === "on" && "Listo. Elegí qué avisos querés y a qué hora desde la campana."}
          {!isAsking && <Obstacle state={state} />}
        </div>
      </div>
      {failure && (
        <p role="alert" className="text-error text-sm">
          {failure}
        </p>
      )}
      {state !== "on" && (
        <div className="flex gap-2 *:flex-1">
          <button type="button" className="btn btn-ghost" onClick={decline}>
            {isAsking ? "Ahora no" : "Entendido"}
          </button>
          {isAsking && (
            <button
              type="button"
              className="btn btn-outline"
              aria-busy={isBusy}
              onClick={() => (state === "off" ? set(true) : setShowsSteps(true))}
            >
              {isBusy && <span className="loading loading-spinner loading-sm" />}
              Sí, avisame
            </button>
          )}
        </div>
      )}
    </section>
  );
}
