import { CalendarDays, ClipboardCheck, Dumbbell, MapPin, UserRound } from "lucide-react";
import { ApiError } from "@/shared/api/client";
import type { ClassScreen } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { ExerciseTable, Objective } from "@/shared/ui/ExerciseTable";
import { PageHeader } from "@/shared/ui/PageHeader";
import { ErrorState } from "@/shared/ui/states";
import { can } from "@/shared/viewer";
import { useClass } from "./api";
import { BookingButton } from "./BookingButton";
import { StaleNote, ZoneNote } from "./notes";
import { Standing } from "./Standing";
import { useMinute } from "./useMinute";
import { WhoGoes } from "./WhoGoes";
import { dayLabel, hours, phaseOf } from "./words";

export function ClassPage({ first }: { first: ClassScreen }) {
  const { data: one, error } = useClass(first);
  const now = useMinute();
  const { session, time_zone: zone } = one;
  const phase = phaseOf(one, now);
  const isGone = error instanceof ApiError && error.status === 404;
  const facts = [
    { icon: CalendarDays, text: `${dayLabel(one, zone, now)}, ${hours(one, zone)}` },
    { icon: MapPin, text: one.place },
    { icon: UserRound, text: one.coach_name && `Con ${one.coach_name}` },
  ];

  return (
    <div className="wrap-anywhere mx-auto max-w-3xl">
      <PageHeader title={one.title} back={{ href: "/classes", label: "Clases" }} />
      {isGone ? (
        <ErrorState title="Esta clase ya no está en el horario" />
      ) : (
        <div className="grid grid-cols-1 gap-3 sm:gap-4">
          <div className="panel">
            <StaleNote hasFailed={error !== null} />
            <ul className="grid grid-cols-1 gap-2 font-medium">
              {facts.map(
                ({ icon: Icon, text }, index) =>
                  text && (
                    <li key={index} className="flex items-center gap-2.5">
                      <Icon size={20} className="text-primary" /> {text}
                    </li>
                  ),
              )}
            </ul>
            <ZoneNote zone={zone} now={now} />
            <div className="mt-4 flex items-center justify-between gap-3 border-base-300 border-t pt-4">
              <Standing of={one} phase={phase} />
              {phase === "open" && <BookingButton of={one} className="btn-lg min-w-28 flex-none" />}
            </div>
            {can("run_classes") && phase !== "cancelled" && (
              <a href={`/admin/classes/${one.id}/mode`} className="btn mt-4 w-full">
                <ClipboardCheck size={20} /> Abrir modo clase
              </a>
            )}
          </div>
          <WhoGoes of={one} isOpen={phase === "open" || phase === "running"} />
          {session && (
            <Card title="Qué se entrena" icon={Dumbbell}>
              <div className="grid grid-cols-1 gap-3">
                <h3 className="font-semibold">{session.title}</h3>
                {session.objective && <Objective text={session.objective} />}
                <ExerciseTable rows={session.exercises} guides={one.guides} />
              </div>
            </Card>
          )}
        </div>
      )}
    </div>
  );
}
