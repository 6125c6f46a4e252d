import { Check, Play } from "lucide-react";
import { Fragment } from "react";
import { VoiceSwitch } from "@/shared/clock/VoiceSwitch";
import { countOf } from "@/shared/numbers";
import { Spinner } from "@/shared/ui/states";
import type { Session } from "../useSession";
import { type Part, roundOf } from "./parts";
import { QuickTimerCard } from "./QuickTimerCard";
import { amountOf } from "./WorkList";

type Props = {
  title: string | undefined;
  session: Session;
  done: string[];
  onStart: (part: Part) => void;
};

export function ClockTab({ title, session: { domain, parts, scaled }, done, onStart }: Props) {
  if (!domain) return <Spinner />;
  const next = parts.find(({ key }) => !done.includes(key));

  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-2">
      {title ? (
        <h2 className="display text-3xl">{title}</h2>
      ) : (
        <p className="text-muted text-sm">Esta clase no tiene una sesión.</p>
      )}
      {parts.map((part, index) => (
        <Fragment key={part.key}>
          {part.section && part.section !== parts[index - 1]?.section && (
            <p className="eyebrow mt-1">{part.section}</p>
          )}
          <div className="panel flex items-center gap-3 p-3 sm:p-4">
            <div className="min-w-0 flex-1">
              <h3 className="flex items-center gap-1.5 font-semibold">
                {done.includes(part.key) && (
                  <Check role="img" aria-label="Hecho" size={20} className="text-success" />
                )}
                {part.title}
              </h3>
              <ul className="text-muted text-sm">
                {roundOf(part).map((work) => (
                  <li key={work.row}>
                    {[
                      part.format
                        ? work.set.exercise
                        : countOf(part.steps.length, "serie", "series"),
                      amountOf(work, part.steps[0]?.seconds),
                      scaled.includes(work.row) && "por grupos",
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </li>
                ))}
              </ul>
            </div>
            <button
              type="button"
              aria-label={`Empezar ${part.title}`}
              className={`btn btn-circle size-14 ${part === next ? "btn-primary" : ""}`}
              onClick={() => onStart(part)}
            >
              <Play />
            </button>
          </div>
        </Fragment>
      ))}
      <QuickTimerCard domain={domain} isMain={parts.length === 0} onStart={onStart} />
      <VoiceSwitch />
    </div>
  );
}
