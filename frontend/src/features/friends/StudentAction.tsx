import { Lock } from "lucide-react";
import type { Student } from "@/shared/generated/types";
import { ActionButton } from "./ActionButton";

const BUTTON = "btn btn-outline btn-sm";

/** The one thing that a member can do about a row of the students list. */
export function StudentAction({ student }: { student: Student }) {
  switch (student.friendship) {
    case "own":
      return (
        <a href="/profile" className={BUTTON}>
          Mi perfil
        </a>
      );
    case "friends":
      return (
        <a href={`/profile/${student.id}`} className={BUTTON}>
          Ver perfil
        </a>
      );
    case "request_sent":
      return (
        <ActionButton member={student} action="cancel" className={BUTTON}>
          Pendiente
        </ActionButton>
      );
    case "request_received":
      return (
        <ActionButton member={student} action="accept" className="btn btn-primary btn-sm">
          Aceptar
        </ActionButton>
      );
    case "none":
      return student.details ? (
        <ActionButton member={student} action="request" className={BUTTON}>
          Añadir
        </ActionButton>
      ) : (
        <Closed label="Privado" />
      );
    case "blocked":
    case "blocked_by":
      return <Closed label="Bloqueado" />;
  }
}

function Closed({ label }: { label: string }) {
  return (
    <button type="button" disabled className="btn btn-sm">
      <Lock size={14} /> {label}
    </button>
  );
}
