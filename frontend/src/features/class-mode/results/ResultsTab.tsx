import { BadgeCheck, ClipboardList, Pencil, Plus, UserPlus } from "lucide-react";
import { useState } from "react";
import type { RollResult } from "@/shared/generated/types";
import { describeMark } from "@/shared/sets";
import { Avatar } from "@/shared/ui/Avatar";
import { EmptyState, Spinner } from "@/shared/ui/states";
import { PainBadge } from "../roll/Face";
import type { Class } from "../useClass";
import type { Session } from "../useSession";
import { OWN_VERSION } from "./choices";
import { ResultDialog } from "./ResultDialog";
import { describeResult } from "./words";

type Props = { taught: Class; session: Session; onWalkIn: () => void };

export function ResultsTab({ taught, session, onWalkIn }: Props) {
  const { attendees, roll } = taught;
  const [open, setOpen] = useState<{ key: string; result?: RollResult }>();
  const [lastChoice, setLastChoice] = useState(OWN_VERSION);
  if (!session.domain) return <Spinner />;
  const resultsOf = (key: string) => roll.results.filter(({ member_id }) => member_id === key);
  const listed = attendees.filter(
    ({ key, member, isPresent }) => member && (isPresent || resultsOf(key).length > 0),
  );
  const chosen = attendees.find(({ key }) => key === open?.key);

  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-2">
      {listed.length === 0 && (
        <EmptyState
          icon={ClipboardList}
          title="Todavía no hay alumnos presentes"
          description="Pasá la lista y anotá acá lo que hizo cada uno. Llega a su historial."
        />
      )}
      <ul className="grid grid-cols-1 gap-2">
        {listed.map(({ key, name, member }) => (
          <li key={key} className="rounded-box border border-base-300 bg-base-100">
            <button
              type="button"
              className="flex w-full cursor-pointer items-center gap-3 rounded-box p-2 text-left"
              onClick={() => setOpen({ key })}
            >
              <Avatar name={name} photoUrl={member?.photo_url} />
              <span className="sr-only">Anotar a</span>{" "}
              <span className="min-w-0 flex-1 truncate font-semibold">{name}</span>
              {member?.pain && <PainBadge />}
              <span className="icon-tile rounded-full">
                <Plus />
              </span>
            </button>
            {resultsOf(key).map((result) => (
              <button
                key={result.id}
                type="button"
                className="flex min-h-11 w-full cursor-pointer items-center gap-2 border-base-300 border-t px-3 py-1 text-left text-sm"
                onClick={() => setOpen({ key, result })}
              >
                <span className="sr-only">Corregir:</span>
                <span className="min-w-0 flex-1">{describeResult(result)}</span>
                <Pencil size={16} className="mr-2.5 text-muted" />
              </button>
            ))}
            {roll.confirmations
              .filter(({ member_id }) => member_id === key)
              .map(({ name: what, value, unit }, index) => (
                <p key={index} className="flex gap-1.5 px-3 pb-2 font-medium text-sm text-success">
                  <BadgeCheck size={18} />
                  {value && unit
                    ? `Récord confirmado: ${what}, ${describeMark(value, unit)}`
                    : `Escalón confirmado: ${what}`}
                </p>
              ))}
          </li>
        ))}
      </ul>
      <button type="button" className="btn btn-ghost" onClick={onWalkIn}>
        <UserPlus size={20} /> Sumar a alguien
      </button>
      {open && chosen && (
        <ResultDialog
          domain={session.domain}
          {...{ taught, session, lastChoice }}
          attendee={chosen}
          result={open.result}
          onChoose={setLastChoice}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
