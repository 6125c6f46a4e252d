import { CalendarDays } from "lucide-react";
import type { ComingClasses } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { useNextClasses } from "./api";
import { ClassRow } from "./ClassRow";
import { StaleNote, ZoneNote } from "./notes";
import { useMinute } from "./useMinute";
import { hasEnded } from "./words";

export function NextClassCard({ first }: { first: ComingClasses }) {
  const { data, isError } = useNextClasses(first);
  const now = useMinute();
  const classes = data.classes.filter((one) => !hasEnded(one, now));
  if (classes.length === 0) return null;
  return (
    <Card
      title={classes.length === 1 ? "Próxima clase" : "Próximas clases"}
      icon={CalendarDays}
      action={
        <a href="/classes" className="card-link">
          Ver todas
        </a>
      }
    >
      <StaleNote hasFailed={isError} />
      <ul className="divide-y divide-base-300">
        {classes.map((one) => (
          <ClassRow key={one.id} of={one} zone={data.time_zone} now={now} showsDay />
        ))}
      </ul>
      <ZoneNote zone={data.time_zone} now={now} />
    </Card>
  );
}
