import { CalendarDays } from "lucide-react";
import type { ComingClasses, MemberClass } from "@/shared/generated/types";
import { LoadMore } from "@/shared/ui/LoadMore";
import { EmptyState, ErrorState, Spinner } from "@/shared/ui/states";
import { useComingClasses } from "./api";
import { ClassRow } from "./ClassRow";
import { StaleNote, ZoneNote } from "./notes";
import { useMinute } from "./useMinute";
import { dayLabel, hasEnded } from "./words";

/** The coming classes, day by day. */
export function ClassList({ mine, first }: { mine: boolean; first: ComingClasses }) {
  const pages = useComingClasses(mine, first);
  const now = useMinute();
  if (!pages.data) {
    if (!pages.error) return <Spinner />;
    const { message } = pages.error;
    return (
      <ErrorState
        title="No pudimos cargar tus clases"
        description={message}
        onRetry={pages.refetch}
      />
    );
  }

  const zone = first.time_zone;
  // By id, because a class that is added meanwhile pushes another onto the next page too.
  const byId = new Map(
    pages.data.pages.flatMap((page) => page.classes.map((one) => [one.id, one])),
  );
  const days = new Map<string, MemberClass[]>();
  for (const one of byId.values()) {
    const day = dayLabel(one, zone, now);
    if (!hasEnded(one, now)) days.set(day, [...(days.get(day) ?? []), one]);
  }

  return (
    <>
      <StaleNote hasFailed={pages.isRefetchError} />
      {days.size === 0 && <NoClasses mine={mine} />}
      <div className="grid grid-cols-1 gap-4">
        {[...days].map(([day, classes]) => (
          <section key={day}>
            <h2 className="eyebrow mb-2">{day}</h2>
            <ul className="panel divide-y divide-base-300">
              {classes.map((one) => (
                <ClassRow key={one.id} of={one} zone={zone} now={now} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <LoadMore pages={pages} label="Ver más clases" />
      {days.size > 0 && <ZoneNote zone={zone} now={now} />}
    </>
  );
}

function NoClasses({ mine }: { mine: boolean }) {
  return mine ? (
    <EmptyState
      icon={CalendarDays}
      title="No te anotaste en ninguna clase"
      description="Elegí una en Todas y tocá Voy."
    />
  ) : (
    <EmptyState
      icon={CalendarDays}
      title="No hay clases por ahora"
      description="Cuando el club publique su horario, vas a poder anotarte acá."
    />
  );
}
