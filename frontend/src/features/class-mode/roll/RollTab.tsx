import { CheckCheck, UserPlus, Users } from "lucide-react";
import { countOf } from "@/shared/numbers";
import { EmptyState } from "@/shared/ui/states";
import type { Class } from "../useClass";
import { type Attendee, markOf } from "./attendees";
import { Face } from "./Face";

type Props = { taught: Class; onOpen: (key: string) => void; onWalkIn: () => void };

const SECTIONS: [string, (attendee: Attendee) => boolean][] = [
  ["Anotados", ({ member }) => member?.booking === "booked"],
  ["En lista de espera", ({ member }) => member?.booking === "waiting"],
  ["Sin anotarse", ({ member }) => member !== undefined && !member.booking],
  ["Invitados", ({ member }) => !member],
];

const presentIn = (attendees: Attendee[]) => attendees.filter(({ isPresent }) => isPresent);

export function RollTab({ taught: { attendees, tap }, onOpen, onWalkIn }: Props) {
  const present = presentIn(attendees);
  const inPain = present.filter(({ member }) => member?.pain).length;
  const untapped = attendees.filter(
    ({ member, isPresent }) => member?.booking === "booked" && isPresent === undefined,
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex h-12 items-center justify-between gap-2">
        <p aria-live="polite">
          <span className="display block text-3xl">
            {countOf(present.length, "presente", "presentes")}
          </span>{" "}
          {inPain > 0 && (
            <span className="block font-semibold text-error text-xs">{inPain} con dolor</span>
          )}
        </p>
        <button type="button" className="btn btn-primary" onClick={onWalkIn}>
          <UserPlus size={20} /> Sumar a alguien
        </button>
      </div>
      {attendees.length === 0 && (
        <EmptyState
          icon={Users}
          title="Nadie se anotó"
          description="Sumá a los que vinieron, sean del club o invitados."
        />
      )}
      {SECTIONS.map(([title, belongs], index) => {
        const listed = attendees.filter(belongs);
        if (listed.length === 0) return null;
        return (
          <section key={title} aria-label={title}>
            <div className="mb-2 flex items-center justify-between">
              <h2 className="eyebrow">
                {title} · {presentIn(listed).length} de {listed.length}
              </h2>
              {index === 0 && untapped.length > 1 && (
                <button
                  type="button"
                  className="card-link -my-3.5 mr-0 gap-1"
                  onClick={() => tap(...untapped.map((one) => markOf(one, true)))}
                >
                  <CheckCheck size={18} /> Vinieron todos
                </button>
              )}
            </div>
            <ul className="grid grid-cols-3 gap-2 sm:grid-cols-5 lg:grid-cols-7">
              {listed.map(({ key, ...attendee }) => (
                <Face key={key} id={key} {...attendee} onTap={tap} onOpen={onOpen} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
