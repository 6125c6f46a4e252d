import { ClipboardList, UserPlus } from "lucide-react";
import { useState } from "react";
import { EmptyState, Spinner } from "@/shared/ui/states";
import type { Class } from "../useClass";
import type { Session } from "../useSession";
import { OWN_VERSION } from "./choices";
import { ResultDialog } from "./ResultDialog";
import { type Opened, ResultRow } from "./ResultRow";

type Props = { taught: Class; session: Session; onWalkIn: () => void };

export function ResultsTab({ taught, session, onWalkIn }: Props) {
  const { attendees, roll } = taught;
  const [open, setOpen] = useState<Opened>();
  const [lastChoice, setLastChoice] = useState(OWN_VERSION);
  if (!session.domain) return <Spinner />;
  const resultsOf = (key: string) => roll.results.filter(({ member_id }) => member_id === key);
  const listed = attendees.flatMap(({ key, member, isPresent }) =>
    member && (isPresent || resultsOf(key).length > 0) ? member : [],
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
        {listed.map((member) => (
          <ResultRow
            key={member.id}
            member={member}
            results={resultsOf(member.id)}
            confirmations={roll.confirmations.filter(({ member_id }) => member_id === member.id)}
            onOpen={setOpen}
          />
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
