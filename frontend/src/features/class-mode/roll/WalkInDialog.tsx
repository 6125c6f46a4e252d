import { UserPlus } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { MAX_GUEST_NAME_LENGTH } from "@/shared/generated/constants";
import { useDebounced } from "@/shared/hooks/useDebounced";
import { useOnline } from "@/shared/offline/useOnline";
import { toast } from "@/shared/toast";
import { Avatar } from "@/shared/ui/Avatar";
import { Dialog } from "@/shared/ui/Dialog";
import { TextField } from "@/shared/ui/fields";
import { useWalkIns } from "../api";
import type { Class } from "../useClass";
import { guestKey, type Member, markOf, searchMembers } from "./attendees";

const MAX_SHOWN = 20;

export function WalkInDialog({ taught, onClose }: { taught: Class; onClose: () => void }) {
  const { pack, attendees, tap, remember } = taught;
  const [typed, setTyped] = useState("");
  const name = typed.trim().replace(/\s+/g, " ");
  const searched = useDeferredValue(name);
  const held = useMemo(
    () => (searched ? searchMembers([...pack.people, ...pack.others], searched) : []),
    [pack, searched],
  );
  const asked = useDebounced(name);
  const asksServer = useOnline() && pack.has_more_members && asked !== "";
  const answer = useWalkIns(pack.class.id, asked, asksServer);
  const further = (asksServer ? (answer.data?.people ?? []) : []).filter(
    ({ id }) => !held.some((member) => member.id === id),
  );
  const shown: Member[] = [...held, ...further].slice(0, MAX_SHOWN);
  const attendee = (key: string) => attendees.find((one) => one.key === key);
  const namesake = attendee(guestKey(name));

  function add(name: string, member?: Member) {
    if (member && !held.includes(member)) remember(member);
    tap(markOf({ name, member }, true));
    onClose();
    toast({ title: `Sumaste a ${name}`, duration: 2000 });
  }

  return (
    <Dialog title="Sumar a alguien" guarded onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <TextField
          label="Nombre"
          hint={
            pack.has_more_members && (!asksServer || answer.isError)
              ? "Sin señal se busca solo entre una parte de los miembros."
              : "Buscá a un miembro, o escribí el nombre de un invitado."
          }
          data-autofocus
          autoComplete="off"
          autoCapitalize="words"
          maxLength={MAX_GUEST_NAME_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {/* Of one height, so that the field stays put while typing. */}
        <ul aria-label="Resultados" className="h-[36dvh] overflow-y-auto">
          {shown.map((member) => (
            <li key={member.id}>
              <Choice
                name={member.name}
                note={attendee(member.id)?.isPresent ? "Ya está presente" : member.username}
                onClick={() => add(member.name, member)}
              >
                <Avatar name={member.name} photoUrl={member.photo_url} />
              </Choice>
            </li>
          ))}
          {name && (
            <li>
              <Choice
                name={`Sumar a «${name}» como invitado`}
                note={
                  namesake?.isPresent
                    ? "Ya está presente. Si es otra persona, agregá su apellido."
                    : "No tiene cuenta en el club"
                }
                onClick={() => add(namesake?.name ?? name)}
              >
                <span className="icon-tile rounded-full">
                  <UserPlus size={20} />
                </span>
              </Choice>
            </li>
          )}
        </ul>
      </div>
    </Dialog>
  );
}

type ChoiceProps = { name: string; note: string | null; onClick: () => void; children: ReactNode };

function Choice({ name, note, onClick, children }: ChoiceProps) {
  return (
    <button
      type="button"
      className="flex min-h-14 w-full cursor-pointer items-center gap-3 rounded-field px-1 text-left hover:bg-base-200"
      onClick={onClick}
    >
      {children}
      <span className="min-w-0">
        <span className="block font-semibold">{name}</span>{" "}
        <span className="block text-muted text-sm">{note}</span>
      </span>
    </button>
  );
}
