// Every session that the member has trained, with their notes and sets.

import { Dumbbell } from "lucide-react";
import type { ComponentType } from "react";
import { describeCoachMark } from "@/shared/coach-mark";
import { formatDateTime } from "@/shared/dates";
import type { HistoryPage, LogbookEntry } from "@/shared/generated/types";
import { countOf, formatNumber } from "@/shared/numbers";
import { describeSet } from "@/shared/sets";
import { Card } from "@/shared/ui/Card";
import { LoadMore } from "@/shared/ui/LoadMore";
import { EmptyState } from "@/shared/ui/states";
import { useHistoryPages } from "./api";

type Parts = {
  CorrectButton: ComponentType<{ path: string; title: string }>;
  Thread: ComponentType<{ entryKey: string }>;
};

export function Logbook({ first, ...parts }: { first: HistoryPage<LogbookEntry> } & Parts) {
  const pages = useHistoryPages("logbook", first);
  const entries = pages.data.pages.flatMap((page) => page.items);
  return (
    <Card
      title="Sesiones"
      icon={Dumbbell}
      action={
        <a href="/workouts" className="btn btn-ghost btn-sm">
          Corregir series
        </a>
      }
    >
      {entries.length === 0 && (
        <EmptyState icon={Dumbbell} title="Todavía no completaste ninguna sesión">
          <a href="/dashboard" className="btn btn-primary">
            Ir a entrenar
          </a>
        </EmptyState>
      )}
      <ul className="divide-y divide-base-300">
        {entries.map((entry) => (
          <Entry key={entry.key} entry={entry} {...parts} />
        ))}
      </ul>
      <LoadMore pages={pages} />
    </Card>
  );
}

function Entry({ entry, CorrectButton, Thread }: { entry: LogbookEntry } & Parts) {
  const duration =
    entry.duration_seconds && `${Math.max(1, Math.round(entry.duration_seconds / 60))} min`;
  const mark = entry.coach_mark && describeCoachMark(entry.coach_mark);
  const source = entry.program_name ?? mark ?? (entry.path ? "Entrenamiento libre" : "Importada");
  const facts = [source, entry.week_label, formatDateTime(entry.performed_at), duration];
  return (
    <li className="wrap-anywhere py-3">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold">{entry.title}</h3>
          <p className="text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {entry.rpe !== null && (
          <span className="badge badge-outline flex-none">RPE {formatNumber(entry.rpe)}</span>
        )}
        {entry.path && <CorrectButton path={entry.path} title={entry.title} />}
      </div>
      {entry.notes && (
        <p className="mt-2 whitespace-pre-line border-base-300 border-l-2 pl-3 text-sm">
          {entry.notes}
        </p>
      )}
      {entry.sets.length > 0 && (
        <details className="text-sm">
          <summary className="cursor-pointer py-3 font-medium text-primary">
            {countOf(entry.sets.length, "serie", "series")}
          </summary>
          <ol className="grid max-w-lg gap-1">
            {entry.sets.map((set) => (
              <li key={set.position} className="flex justify-between gap-3">
                <span>
                  {set.exercise}{" "}
                  {set.is_warm_up && !set.kind && (
                    <span className="text-muted">(calentamiento)</span>
                  )}
                </span>
                <span className="flex-none tabular-nums">{describeSet(set)}</span>
              </li>
            ))}
          </ol>
        </details>
      )}
      {/* The logbook calls every workout outside a session an import. */}
      <Thread entryKey={entry.key.replace("import", "workout")} />
    </li>
  );
}
