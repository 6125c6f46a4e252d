import { useState } from "react";
import type { ManagedClass } from "@/shared/generated/types";
import { ClassRow } from "./ClassRow";
import type { ListProps } from "./dialogs";

const DAYS_AT_A_TIME = 10;

type Props = ListProps & { classes: ManagedClass[]; heading?: "h2" | "h3"; dayClass?: string };

/** The classes under a heading for each day, in the order given. */
export function ClassDays({ classes, heading: Heading = "h2", dayClass, ...list }: Props) {
  const [shown, setShown] = useState(DAYS_AT_A_TIME);
  const days = [...new Map(classes.map(({ date, day }) => [date, day]))];
  return (
    <div className="grid grid-cols-1 gap-4">
      {days.slice(0, shown).map(([date, day]) => (
        <div key={date} className={dayClass}>
          <Heading className="eyebrow text-primary">{day}</Heading>
          <ul className="-mb-3 divide-y divide-base-300">
            {classes
              .filter((item) => item.date === date)
              .map((item) => (
                <ClassRow key={item.id} item={item} {...list} />
              ))}
          </ul>
        </div>
      ))}
      {days.length > shown && (
        <button type="button" className="btn" onClick={() => setShown(shown + DAYS_AT_A_TIME)}>
          Ver más fechas
        </button>
      )}
    </div>
  );
}
