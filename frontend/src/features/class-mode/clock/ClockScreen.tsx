import { ChevronDown } from "lucide-react";
import { useMemo } from "react";
import { SoundButton } from "@/shared/clock/SoundButton";
import { needsTapForSound } from "@/shared/clock/signal";
import { say } from "@/shared/clock/voice";
import type { Class } from "../useClass";
import type { Session } from "../useSession";
import { ClockButtons } from "./ClockButtons";
import { isTimed, type PartStep } from "./parts";
import { readingOf } from "./reading";
import type { Run } from "./run";
import { type ClassClock, useElapsed } from "./useRun";
import { WorkList } from "./WorkList";

type Props = { taught: Class; session: Session; clock: ClassClock; run: Run };

/** Of the display font: a digit's and a colon's width, and a digit's height, in ems. */
const GLYPH = { digit: 0.52, colon: 0.26, height: 0.78 };

/** As large as the box allows, and the same for a whole stretch of seconds. */
function fitted(digits: string) {
  const width = [...digits].reduce(
    (sum, sign) => sum + (sign === ":" ? GLYPH.colon : GLYPH.digit),
    0,
  );
  return { fontSize: `min(${96 / Math.max(width, 1)}cqw, ${100 / GLYPH.height}cqh)` };
}

const ON_COLOUR = "border-transparent bg-transparent text-inherit outline-current";

const namesIn = (step: PartStep | undefined) =>
  step?.work.map(({ set }) => set.exercise).join(", ") ?? "";

/** The whole screen, to be read from five metres, upright or on its side. */
export function ClockScreen({ taught, session, clock, run }: Props) {
  const { part } = run;
  const elapsed = useElapsed(run);
  const { phase, name, colours, digits, round, left } = readingOf(run, elapsed);
  const following = useMemo(() => {
    const index = session.parts.findIndex(({ key }) => key === part.key);
    return index < 0 ? undefined : session.parts[index + 1];
  }, [session, part.key]);
  const step = phase ? part.steps[phase.index] : following?.steps[0];
  const after =
    phase?.kind === "work" && (namesIn(part.steps[phase.index + 1]) || following?.title);
  const isSilent = phase && run.pausedAt === null && elapsed > phase.from && needsTapForSound();

  return (
    <section
      aria-label="Reloj de la clase"
      className="fixed inset-0 z-20 grid grid-cols-1 grid-rows-[minmax(40%,1fr)_minmax(0,auto)_auto] bg-base-100 landscape:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] landscape:grid-rows-[minmax(0,1fr)_auto]"
    >
      <div
        className={`flex min-h-0 flex-col pt-[env(safe-area-inset-top)] pl-[env(safe-area-inset-left)] landscape:row-span-2 ${colours}`}
      >
        <div className="flex items-center gap-1 p-1">
          <button
            type="button"
            aria-label="Volver a la clase"
            className={`btn btn-square ${ON_COLOUR}`}
            onClick={() => clock.setShown(false)}
          >
            <ChevronDown />
          </button>
          <h1 className="min-w-0 flex-1 truncate text-center font-semibold">{part.title}</h1>
          <SoundButton className={ON_COLOUR} />
        </div>
        <p role="status" className="display flex items-baseline justify-between gap-3 px-4">
          <span className="text-4xl lg:text-7xl">{name}</span>{" "}
          <span className="text-right text-2xl lg:text-6xl">{round}</span>
        </p>
        <div className="my-1 flex min-h-0 flex-1 items-center justify-center overflow-hidden [container-type:size]">
          <p
            role="timer"
            aria-label="Tiempo"
            className="display -translate-y-[0.045em] tabular-nums"
            style={fitted(digits)}
          >
            {digits}
          </p>
        </div>
        <div
          className="h-3 flex-none origin-left bg-current opacity-60"
          style={{ scale: `${left} 1` }}
        />
      </div>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard.
        tabIndex={0}
        className="grid min-h-0 grid-cols-1 content-center-safe gap-1.5 overflow-y-auto px-3 pt-3 pr-[max(0.75rem,env(safe-area-inset-right))] -outline-offset-2"
      >
        {isSilent && (
          <button type="button" className="btn btn-outline" onClick={() => say("Seguimos.")}>
            Tocá para activar el sonido
          </button>
        )}
        {step && (
          <>
            {phase?.kind !== "work" && namesIn(step) && <p className="eyebrow">Sigue</p>}
            <WorkList
              work={step.work}
              clockSeconds={step.seconds}
              groups={taught.groups}
              scaled={session.scaled}
              guides={taught.pack.guides}
            />
          </>
        )}
        {after && after !== namesIn(step) && (
          <p className="truncate font-medium text-muted lg:text-2xl">Sigue: {after}</p>
        )}
      </div>
      <ClockButtons
        clock={clock}
        isOver={!phase}
        isPaused={run.pausedAt !== null}
        waitsForTap={phase?.kind === "work" && !isTimed(part)}
        following={following}
      />
    </section>
  );
}
