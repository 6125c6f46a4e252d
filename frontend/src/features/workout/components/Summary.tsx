import { CalendarClock, PartyPopper, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { calendarDate } from "@/shared/dates";
import type { FoundRecord, Weekday } from "@/shared/generated/types";
import type { QueuedCompletion } from "@/shared/offline/queue";
import { ShareButton } from "@/shared/pictures/ShareButton";
import { later } from "@/shared/ui/later";
import { nextTrainingDay } from "@/shared/weekdays";
import { figuresOf, picturesOf } from "../summary/pictures";
import { type ComparedScore, ScoreList } from "../summary/ScoreList";
import { DeliveryNote } from "./DeliveryNote";
import { RecordList } from "./RecordList";

const PushInvitation = later(
  async () => (await import("@/shared/push/PushInvitation")).PushInvitation,
);

type Props = {
  entry: QueuedCompletion;
  records: FoundRecord[];
  next: { id: number; title: string } | null;
  trainingDays: Weekday[];
  scores: ComparedScore[];
  /** More actions. */
  children?: ReactNode;
};

export function Summary({ entry, records, next, trainingDays, scores, children }: Props) {
  const beatenFirst = records.toSorted(
    (a, b) => Number(a.previous === null) - Number(b.previous === null),
  );
  const today = calendarDate();
  const day = nextTrainingDay(trainingDays, today, calendarDate(entry.body.completed_at) === today);
  const ownScores = scores.map(({ score }) => score);
  return (
    <div className="panel mx-auto grid max-w-md grid-cols-1 gap-3 text-center">
      <div>
        <h1 className="display flex items-center justify-center gap-2 text-4xl sm:text-5xl">
          <PartyPopper size={30} className="text-primary" /> ¡Bien entrenado!
        </h1>
        <p className="mt-1 text-muted">{entry.title}</p>
      </div>
      <div role="status">
        <DeliveryNote entry={entry} />
      </div>
      {entry.body.sets && (
        <dl className="flex flex-wrap gap-2">
          {figuresOf(entry.body).map(({ label, value }) => (
            <div
              key={label}
              className="flex flex-1 flex-col-reverse gap-1 rounded-field bg-base-200 p-3"
            >
              <dt className="text-muted text-xs">{label}</dt>
              <dd className="display whitespace-nowrap text-4xl normal-case">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <ScoreList scores={scores} />
      {next && (
        <p className="flex items-center gap-3 rounded-field border border-base-300 px-3 py-2 text-left">
          <CalendarClock size={24} className="text-primary" />
          <span className="min-w-0">
            <span className="text-muted text-sm">Tu próxima sesión{day && ` es ${day}`}</span>{" "}
            <strong className="block font-semibold">{next.title}</strong>
          </span>
        </p>
      )}
      <PushInvitation />
      <RecordList records={beatenFirst} />
      {children}
      {/* A first workout has a mark for every exercise, so these stay in view. */}
      <div className="sticky bottom-0 -my-2 flex gap-2 bg-base-100 pt-2 pb-[max(0.5rem,env(safe-area-inset-bottom))] *:flex-auto">
        {entry.body.sets && (
          <ShareButton
            className="btn btn-outline h-13 px-3"
            pictures={() => picturesOf(entry, beatenFirst, ownScores)}
          >
            <Share2 size={20} /> Compartir
          </ShareButton>
        )}
        <a href="/dashboard" className="btn btn-primary h-13 px-3">
          Volver al inicio
        </a>
      </div>
    </div>
  );
}
