// A member's records, as their best marks or as each exercise's history.

import { Share2, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { confirmedLike, sealOf } from "@/shared/confirmations";
import { formatDate } from "@/shared/dates";
import type { ConfirmedRecord, PersonalRecord, RecordSeries } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { recordPicture } from "@/shared/pictures/picture";
import { ShareButton } from "@/shared/pictures/ShareButton";
import { describeMark } from "@/shared/sets";
import { CoachSeal } from "@/shared/ui/CoachSeal";
import { LineChart, Sparkline } from "@/shared/ui/charts";
import { Dialog } from "@/shared/ui/Dialog";
import { RecordValue } from "@/shared/ui/RecordValue";
import { EmptyState } from "@/shared/ui/states";
import { HistoryLink } from "./HistoryLink";

const VIEWS = ["Mejores", "Historial"] as const;

/** Only a member's own records have them. */
type Actions = (record: PersonalRecord) => ReactNode;

type Props = { series: RecordSeries[]; actions?: Actions; confirmed?: ConfirmedRecord[] };

export function RecordBoard({ series, actions, confirmed = [] }: Props) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Mejores");
  if (series.length === 0) {
    const description = actions && "Registrá tu primera marca y mirá cómo crece.";
    return <EmptyState icon={Trophy} title="Todavía no hay PRs" description={description} />;
  }
  const Item = view === "Mejores" ? BestMark : ExerciseHistory;
  return (
    <section aria-label="Marcas" className="min-w-0">
      <div className="join mb-4">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            className={`btn join-item ${name === view ? "btn-primary" : "btn-outline"}`}
            onClick={() => setView(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <ul className="grid gap-3">
        {series.map((one) => (
          <Item key={one.best.id} series={one} actions={actions} confirmed={confirmed} />
        ))}
      </ul>
    </section>
  );
}

type ItemProps = { series: RecordSeries; actions?: Actions; confirmed: ConfirmedRecord[] };

function BestMark({ series, actions, confirmed }: ItemProps) {
  const { best, history } = series;
  const [seen] = confirmedLike(best, confirmed);
  return (
    <li className="panel grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-2">
      <div className="min-w-0">
        <h2 className="wrap-anywhere font-semibold">
          {actions ? <HistoryLink record={best} /> : best.type}
        </h2>
        <p className="text-muted text-sm">
          {formatDate(best.date)} · {countOf(history.length, "marca", "marcas")}
        </p>
      </div>
      <div className="flex items-center justify-self-end">
        {actions && (
          <ShareButton
            aria-label={`Compartir tu marca de ${best.type} (${best.unit})`}
            className="btn btn-ghost btn-circle"
            pictures={() => [recordPicture({ ...best, exercise: best.type }, best.date)]}
          >
            <Share2 size={18} />
          </ShareButton>
        )}
        {actions?.(best)}
      </div>
      <RecordValue record={best} className="text-5xl" />
      <Progression series={series} />
      {seen && (
        <CoachSeal
          seal={seen}
          what={seen.value === best.value ? undefined : describeMark(seen.value, seen.unit)}
          className="col-span-2"
        />
      )}
    </li>
  );
}

function ExerciseHistory({ series, actions, confirmed }: ItemProps) {
  return (
    <li className="panel">
      <div className="flex items-center justify-between gap-3">
        <h2 className="wrap-anywhere font-semibold">
          {actions ? <HistoryLink record={series.best} /> : series.best.type}
        </h2>
        <Progression series={series} />
      </div>
      <ul className="divide-y divide-base-300">
        {series.history.map((record) => {
          const seal = sealOf(record, confirmed);
          return (
            <li key={record.id} className="flex min-h-12 flex-wrap items-center gap-x-3 py-1">
              <span className="flex-1 text-muted text-sm">{formatDate(record.date)}</span>
              {record.id === series.best.id && (
                <Trophy role="img" aria-label="Mejor marca" size={16} className="text-primary" />
              )}
              <RecordValue record={record} />
              {actions?.(record)}
              {seal && <CoachSeal seal={seal} className="mb-1 w-full" />}
            </li>
          );
        })}
      </ul>
    </li>
  );
}

/** The sparkline, which opens the full chart. */
function Progression({ series: { best, history } }: { series: RecordSeries }) {
  const [isOpen, setOpen] = useState(false);
  const points = [...history].reverse();
  return (
    <>
      <button
        type="button"
        aria-label={`Ver gráfico de ${best.type} (${best.unit})`}
        className="btn btn-ghost px-1"
        onClick={() => setOpen(true)}
      >
        <Sparkline points={points} />
      </button>
      {isOpen && (
        <Dialog
          wide
          title={best.type}
          description={countOf(points.length, "marca", "marcas")}
          onClose={() => setOpen(false)}
        >
          <LineChart title={best.type} points={points} unit={best.unit} />
        </Dialog>
      )}
    </>
  );
}
