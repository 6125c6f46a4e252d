import { Hourglass, Users } from "lucide-react";
import type { ClassScreen, MemberSummary } from "@/shared/generated/types";
import { Avatar } from "@/shared/ui/Avatar";
import { Card } from "@/shared/ui/Card";
import { viewer } from "@/shared/viewer";
import { people } from "./words";

export function WhoGoes({ of: one, isOpen }: { of: ClassScreen; isOpen: boolean }) {
  const { booked_count: booked, capacity, going, waiting } = one;
  return (
    <>
      <Card
        title={isOpen ? "Quiénes van" : "Quiénes se anotaron"}
        icon={Users}
        action={<Count>{capacity === null ? booked : `${booked} de ${capacity}`}</Count>}
      >
        {booked === 0 && <p className="text-muted text-sm">No se anotó nadie.</p>}
        <People named={going} total={booked} />
      </Card>
      {waiting && waiting.length > 0 && (
        <Card title="Lista de espera" icon={Hourglass} action={<Count>{one.waiting_count}</Count>}>
          <People named={waiting} total={one.waiting_count} inTurn />
        </Card>
      )}
    </>
  );
}

function Count({ children }: { children: string | number }) {
  return <span className="display text-2xl text-muted">{children}</span>;
}

type PeopleProps = { named: MemberSummary[]; total: number; inTurn?: boolean };

function People({ named, total, inTurn = false }: PeopleProps) {
  const others = total - named.length;
  return (
    <>
      <ol className={`grid grid-cols-1 gap-x-4 empty:hidden ${inTurn ? "" : "sm:grid-cols-2"}`}>
        {named.map(({ id, display_name, photo_url }, index) => (
          <li key={id}>
            <a
              href={`/profile/${id}`}
              className="flex min-h-11 items-center gap-3 hover:text-primary"
            >
              {inTurn && <span className="display w-6 text-muted text-xl">{index + 1}</span>}
              <Avatar name={display_name} photoUrl={photo_url} size="sm" />
              <span className="truncate font-medium">{display_name}</span>
              {id === viewer()?.id && <span className="text-muted text-sm">(vos)</span>}
            </a>
          </li>
        ))}
      </ol>
      {others > 0 && (
        <p className="mt-1 text-muted text-sm">
          {named.length > 0 ? `Y ${people(others)} más.` : `${people(others)}.`}
        </p>
      )}
    </>
  );
}
