import { formatDayMonth } from "@/shared/dates";
import { WEEKDAY_NAMES } from "@/shared/generated/constants";
import type { ManagedWeeklyClass } from "@/shared/generated/types";
import { WEEKDAYS } from "@/shared/weekdays";
import { restoreWeekly } from "./api";
import { DetailLines } from "./DetailLines";
import type { ListProps } from "./dialogs";
import { RestoreButton } from "./RestoreButton";
import { weeklyNameOf } from "./words";

export function WeeklyList({ timetable, onOpen }: ListProps) {
  const on = (day: string) => timetable.weekly.filter(({ weekday }) => weekday === day);
  return (
    <div className="grid grid-cols-1 gap-3">
      {WEEKDAYS.filter((day) => on(day).length > 0).map((day) => (
        <div key={day} className="panel">
          <h2 className="eyebrow text-primary">{WEEKDAY_NAMES[day]}</h2>
          <ul className="-mb-3 divide-y divide-base-300">
            {on(day).map((item) => (
              <WeeklyRow key={item.id} item={item} onOpen={onOpen} />
            ))}
          </ul>
        </div>
      ))}
      <p className="text-muted text-sm">
        Las horas son las del club ({timetable.time_zone}). Las fechas ya están armadas hasta el{" "}
        {formatDayMonth(timetable.last_written_day)}, y cada semana se suma otra.
      </p>
    </div>
  );
}

function WeeklyRow({ item, onOpen }: Pick<ListProps, "onOpen"> & { item: ManagedWeeklyClass }) {
  const { begins_on, cancelled_from } = item;
  const opener = (kind: "weekly" | "cancel", label: string) => (
    <button type="button" className="btn flex-1" onClick={() => onOpen({ kind, opened: item })}>
      {label}
    </button>
  );
  return (
    <li
      aria-label={weeklyNameOf(item)}
      className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3"
    >
      <div className="flex min-w-56 flex-[999] gap-3">
        <p className="display w-16 flex-none text-3xl">{item.time}</p>
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="font-semibold">{item.title}</p>
          <DetailLines details={item} withLimits />
          {begins_on && <p className="font-medium text-sm">Desde el {formatDayMonth(begins_on)}</p>}
          {cancelled_from && (
            <p className="font-medium text-error text-sm">
              Cancelada desde el {formatDayMonth(cancelled_from)}
            </p>
          )}
        </div>
      </div>
      <div className="flex flex-auto gap-2 *:whitespace-nowrap">
        {opener("weekly", "Cambiar")}
        {cancelled_from ? (
          <RestoreButton name={weeklyNameOf(item)} restore={() => restoreWeekly(item.id)} />
        ) : (
          opener("cancel", "Cancelar")
        )}
      </div>
    </li>
  );
}
