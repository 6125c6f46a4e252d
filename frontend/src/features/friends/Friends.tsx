// The profile's tab of friends, requests and blocks.

import { Ban, Check, Clock, Hand, MessageCircle, UserMinus, Users, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Acquaintance, FriendshipState } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";
import { ActionButton } from "./ActionButton";
import { FriendSearch } from "./FriendSearch";
import { MemberRow } from "./MemberRow";

const NOTES: Partial<Record<FriendshipState, string>> = {
  request_received: "Te envió una solicitud",
  request_sent: "Solicitud enviada",
};

type Props = {
  acquaintances: Acquaintance[];
  isMinor: boolean;
  /** Says why the member cannot have friends for now. Their blocks are still shown. */
  closed?: ReactNode;
};

export function Friends({ acquaintances, isMinor, closed }: Props) {
  const who = (state: FriendshipState) =>
    acquaintances.filter(({ friendship }) => friendship === state);
  const [friends, blocked] = [who("friends"), who("blocked")];
  const pending = [...who("request_received"), ...who("request_sent")];
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <div className="grid min-w-0 gap-5">
        {friends.length > 0 && (
          <a href="/friends/activity" className="btn btn-primary">
            <Hand size={18} /> Ver la actividad de tus amigos
          </a>
        )}
        {closed || <FriendSearch isMinor={isMinor} />}
        {pending.length > 0 && (
          <Card title="Solicitudes pendientes" icon={Clock}>
            <Rows members={pending} />
          </Card>
        )}
      </div>
      <div className="grid min-w-0 gap-5">
        {!closed && (
          <Card title="Mis amigos" icon={Users}>
            {friends.length === 0 && (
              <EmptyState
                icon={Users}
                title="Todavía no tenés amigos"
                description="Buscá por su nombre a quienes entrenan con vos."
              />
            )}
            <Rows members={friends} />
          </Card>
        )}
        {blocked.length > 0 && (
          <Card title="Personas bloqueadas" icon={Ban}>
            <Rows members={blocked} />
          </Card>
        )}
      </div>
    </div>
  );
}

function Rows({ members }: { members: Acquaintance[] }) {
  return (
    <ul className="divide-y divide-base-300">
      {members.map((member) => (
        <MemberRow key={member.id} member={member} note={NOTES[member.friendship]}>
          <RowActions member={member} />
        </MemberRow>
      ))}
    </ul>
  );
}

function RowActions({ member }: { member: Acquaintance }) {
  const name = member.display_name;
  switch (member.friendship) {
    case "request_received":
      return (
        <>
          <ActionButton
            member={member}
            action="accept"
            aria-label={`Aceptar a ${name}`}
            title="Aceptar"
            className="btn btn-primary btn-circle"
          >
            <Check size={20} />
          </ActionButton>
          <ActionButton
            member={member}
            action="decline"
            aria-label={`Rechazar a ${name}`}
            title="Rechazar"
            className="btn btn-outline btn-circle"
          >
            <X size={20} />
          </ActionButton>
        </>
      );
    case "request_sent":
      return (
        <ActionButton member={member} action="cancel" className="btn btn-outline btn-sm">
          Cancelar
        </ActionButton>
      );
    case "blocked":
      return (
        <ActionButton member={member} action="unblock" className="btn btn-outline btn-sm">
          Desbloquear
        </ActionButton>
      );
    default:
      return (
        <>
          <a
            href={`/messages?with=${member.id}`}
            aria-label={`Escribirle a ${name}`}
            title="Enviar mensaje"
            className="btn btn-ghost btn-circle"
          >
            <MessageCircle size={20} />
          </a>
          <ActionButton
            member={member}
            action="unfriend"
            aria-label={`Eliminar a ${name}`}
            title="Eliminar amigo"
            className="btn btn-ghost btn-circle"
          >
            <UserMinus size={20} />
          </ActionButton>
        </>
      );
  }
}
