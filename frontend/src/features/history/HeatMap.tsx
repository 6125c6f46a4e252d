// Half a year of training days at a time.

import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { formatDate, formatDayMonth } from "@/shared/dates";
import type { FullHistory } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { shortName, WEEKDAYS } from "@/shared/weekdays";
import { weeksUpTo } from "./calendar";

const WEEKS = 26;

const shade = (sessions: number) => ["bg-base-300", "bg-primary/65"][sessions] ?? "bg-primary";

export function HeatMap({
  today,
  counts,
}: {
  today: string;
  counts: FullHistory["sessions_per_day"];
}) {
  const [weeksBack, setWeeksBack] = useState(0);
  const weeks = weeksUpTo(today, WEEKS, weeksBack);
  const days = weeks.flat().filter((day) => day <= today);
  const [first = today, last = today] = [days[0], days.at(-1)];
  const total = days.reduce((sum, day) => sum + (counts[day] ?? 0), 0);
  const summary = `${countOf(total, "sesión", "sesiones")} del ${formatDate(first)} al ${formatDate(last)}`;

  const paging = (
    <div className="-my-2 flex">
      <button
        type="button"
        aria-label="Meses anteriores"
        disabled={!Object.keys(counts).some((day) => day < first)}
        className="btn btn-ghost btn-circle"
        onClick={() => setWeeksBack(weeksBack + WEEKS)}
      >
        <ChevronLeft size={20} />
      </button>
      <button
        type="button"
        aria-label="Meses siguientes"
        disabled={weeksBack === 0}
        className="btn btn-ghost btn-circle"
        onClick={() => setWeeksBack(weeksBack - WEEKS)}
      >
        <ChevronRight size={20} />
      </button>
    </div>
  );

  return (
    <Card title="Calendario" icon={CalendarDays} action={paging}>
      <div
        aria-hidden
        className="grid auto-cols-fr grid-flow-col grid-cols-[auto] grid-rows-[repeat(8,auto)] items-center gap-0.5 text-[0.625rem] text-muted leading-none"
      >
        <span />
        {WEEKDAYS.map(shortName).map((name, index) => (
          <span key={name} className="pr-1">
            {index % 2 === 0 && name}
          </span>
        ))}
        {weeks.map((week) => (
          <Week key={week[0]} days={week} today={today} counts={counts} />
        ))}
      </div>
      <p role="status" className="mt-4 text-muted text-sm">
        {summary}
      </p>
    </Card>
  );
}

function Week({
  days,
  today,
  counts,
}: {
  days: string[];
  today: string;
  counts: FullHistory["sessions_per_day"];
}) {
  const monthStart = days.find((day) => day.endsWith("-01") && day <= today);
  return (
    <>
      <span className="w-0 whitespace-nowrap pb-1">
        {monthStart && formatDayMonth(monthStart).slice(3)}
      </span>
      {days.map((day) => (
        <span
          key={day}
          title={`${formatDate(day)}: ${countOf(counts[day] ?? 0, "sesión", "sesiones")}`}
          className={`aspect-square rounded-[22%] ${day > today ? "invisible" : shade(counts[day] ?? 0)}`}
        />
      ))}
    </>
  );
}
