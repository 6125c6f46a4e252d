import { BellOff, BellRing } from "lucide-react";
import { Obstacle } from "./Obstacle";
import { usePush } from "./usePush";

/** Turns pushes on or off in this browser, or says why it cannot take them. */
export function PushSwitch() {
  const { state, isBusy, failure, set } = usePush();
  if (state !== "on" && state !== "off") return <Obstacle state={state} />;
  const isOn = state === "on";
  return (
    <div>
      <div className="flex items-center gap-3">
        {isOn ? (
          <BellRing size={22} className="text-primary" />
        ) : (
          <BellOff size={22} className="text-muted" />
        )}
        <p role="status" className="min-w-0 flex-1 text-sm">
          {isOn ? "Activadas" : "Desactivadas"} en este dispositivo
        </p>
        <button
          type="button"
          className={`btn ${isOn ? "btn-outline" : "btn-primary"}`}
          aria-busy={isBusy}
          onClick={() => set(!isOn)}
        >
          {isBusy && <span className="loading loading-spinner loading-sm" />}
          {isOn ? "Desactivar" : "Activar"}
        </button>
      </div>
      {failure && (
        <p role="alert" className="mt-2 text-error text-sm">
          {failure}
        </p>
      )}
    </div>
  );
}
