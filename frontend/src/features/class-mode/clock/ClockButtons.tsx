import { Check, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { paused, resumed } from "@/shared/clock/phases";
import { hush, say } from "@/shared/clock/voice";
import { useTapGuard } from "@/shared/hooks/useTapGuard";
import type { Part } from "./parts";
import { back, finish, skip } from "./run";
import type { ClassClock } from "./useRun";

type Props = {
  clock: ClassClock;
  isOver: boolean;
  isPaused: boolean;
  /** The step has no time of its own. */
  waitsForTap: boolean;
  following: Part | undefined;
};

const SIDE = "btn h-16 w-16 flex-none px-0";
const MAIN = "btn h-16 min-w-0 flex-1 px-2 text-xl";

/** Ending is offered only in a pause, so that no stray tap ends a block. */
export function ClockButtons({ clock, isOver, isPaused, waitsForTap, following }: Props) {
  const { guard, isResting } = useTapGuard();
  const press = (action: () => void) => ({
    type: "button" as const,
    "aria-disabled": isResting,
    onClick: () => guard(action),
  });
  const pause = press(() => {
    hush();
    clock.change(paused);
  });
  const resume = press(() => {
    say("Seguimos.");
    clock.change(resumed);
  });
  const next = press(() => clock.change(skip));
  const skipButton = (
    <button aria-label="Saltar" className={SIDE} {...next}>
      <SkipForward />
    </button>
  );

  function rest() {
    if (isOver) {
      return following ? (
        <button className={`${MAIN} btn-primary`} {...press(() => clock.start(following))}>
          <Play /> <span className="truncate">Empezar {following.title}</span>
        </button>
      ) : (
        <button className={`${MAIN} btn-primary`} {...press(clock.stop)}>
          <Check /> Listo
        </button>
      );
    }
    if (isPaused) {
      return (
        <>
          <button className={`${MAIN} btn-primary`} {...resume}>
            <Play /> Seguir
          </button>
          {skipButton}
        </>
      );
    }
    return waitsForTap ? (
      <>
        <button className={`${MAIN} btn-primary`} {...next}>
          <Check /> Hecho
        </button>
        <button aria-label="Pausar" className={SIDE} {...pause}>
          <Pause />
        </button>
      </>
    ) : (
      <>
        <button className={`${MAIN} btn-outline`} {...pause}>
          <Pause /> Pausar
        </button>
        {skipButton}
      </>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-2 p-3 pr-[max(0.75rem,env(safe-area-inset-right))] pb-[max(0.75rem,env(safe-area-inset-bottom))]">
      {isPaused && (
        <button className="btn" {...press(() => clock.change(finish))}>
          Terminar este bloque
        </button>
      )}
      {isOver && following && (
        <button className="btn" {...press(clock.stop)}>
          Cerrar el reloj
        </button>
      )}
      <div className="flex gap-2">
        <button aria-label="Atrás" className={SIDE} {...press(() => clock.change(back))}>
          <SkipBack />
        </button>
        {rest()}
      </div>
    </div>
  );
}
