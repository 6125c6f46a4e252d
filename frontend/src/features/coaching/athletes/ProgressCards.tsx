// How an athlete is doing: days kept, effort, ladders, records and swaps.

import { Activity, ArrowLeftRight, CalendarCheck, Mountain } from "lucide-react";
import type { ReactNode } from "react";
import { formatDayMonth } from "@/shared/dates";
import { RPE } from "@/shared/generated/constants";
import type { AthleteOverview, ClimbedLadder } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { LineChart } from "@/shared/ui/charts";
import { SwapText } from "@/shared/ui/SwapText";
import { weekColours, weekText } from "../weeks";
import { RecordsCard } from "./RecordsCard";

type Props = { overview: AthleteOverview; attendance: ReactNode };

export function ProgressCards({ overview, attendance }: Props) {
  const { athlete, mondays, weeks, adherence_percent, swaps, rpe } = overview;
  const begun = overview.ladders.filter(
    (ladder) => ladder.passed_steps_count > 0 || ladder.steps.some((step) => step.best !== null),
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <Card
        title="Adherencia"
        icon={CalendarCheck}
        action={
          adherence_percent !== null && (
            <span className="display text-2xl text-primary">{adherence_percent}%</span>
          )
        }
      >
        <p className="mb-2 text-muted text-sm">Días entrenados sobre días previstos, por semana.</p>
        <ol className="flex gap-1 text-center">
          {weeks.map((week, index) => (
            <li key={mondays[index]} className="min-w-0 flex-1">
              <span className="text-muted text-xs">{formatDayMonth(mondays[index] ?? "")}</span>
              <span
                className={`block rounded-selector py-2 font-semibold text-sm ${weekColours(week)}`}
              >
                {weekText(week)}
              </span>
            </li>
          ))}
        </ol>
      </Card>
      {swaps.length > 0 && (
        <Card title="Cambios en su programa" icon={ArrowLeftRight}>
          <ul className="grid gap-2">
            {swaps.map((swap) => (
              <li key={swap.id}>
                <SwapText swap={swap} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Habilidades" icon={Mountain}>
        {begun.length === 0 && (
          <p className="text-muted text-sm">Todavía no anotó ejercicios de ninguna escalera.</p>
        )}
        <ul className="grid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
          {begun.map((ladder) => (
            <Ladder key={ladder.id} {...ladder} />
          ))}
        </ul>
      </Card>
      {attendance}
      <RecordsCard athleteId={athlete.id} />
      <Card title="Esfuerzo (RPE)" icon={Activity}>
        {rpe.length === 0 && <p className="text-muted text-sm">Todavía no completó sesiones.</p>}
        <LineChart title="RPE" points={rpe} range={{ min: 0, max: RPE.max }} />
      </Card>
    </div>
  );
}

function Ladder({ name, steps, passed_steps_count }: ClimbedLadder) {
  const current = steps.find((step) => step.state === "current");
  return (
    <li className="wrap-anywhere text-sm">
      <p className="flex justify-between gap-3 font-semibold text-base">
        {name}
        <span className="flex-none text-muted">
          {passed_steps_count} de {steps.length}
        </span>
      </p>
      <div aria-hidden className="my-1.5 flex h-2 gap-0.5">
        {steps.map(({ state }, index) => (
          <span
            key={index}
            className={`flex-1 rounded-full ${state === "passed" ? "bg-primary" : "bg-base-300"}`}
          />
        ))}
      </div>
      <p>{current ? `${current.name}: ${current.criterion_label}` : "Escalera completa"}</p>
      {current && current.best !== null && (
        <p className="text-muted">
          Su mejor serie: {current.best} {current.criterion.measure === "reps" ? "reps" : "s"}.
          Series completas: {current.full_sets} de {current.criterion.sets}.
        </p>
      )}
    </li>
  );
}
