import { Bandage, Phone, Siren } from "lucide-react";
import { formatDayMonth } from "@/shared/dates";
import { Dialog } from "@/shared/ui/Dialog";
import { StepChoice } from "../groups/StepChoice";
import type { Class } from "../useClass";
import type { Attendee, Member } from "./attendees";

type Props = { taught: Class; attendee: Attendee; onClose: () => void };

/** What a coach must know of someone before they train, and their group for the day. */
export function PersonSheet({ taught, attendee, onClose }: Props) {
  const { member, name } = attendee;
  const kind = member ? member.is_minor && "Menor de edad" : "Invitado";
  return (
    <Dialog title={name} description={kind} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        {member && <Health member={member} />}
        <StepChoice taught={taught} attendee={attendee} />
      </div>
    </Dialog>
  );
}

function Health({ member: { pain, emergency_contact: contact } }: { member: Member }) {
  if (pain === undefined) {
    return (
      <p className="rounded-field bg-warning/10 p-3 text-sm text-warning">
        No se anotó, así que sus dolores y su contacto de emergencia llegan cuando haya señal.
        Preguntale cómo está.
      </p>
    );
  }
  const isUrgent = pain?.urgency === "emergency";
  const Icon = isUrgent ? Siren : Bandage;
  return (
    <>
      {pain && (
        <div className="rounded-field bg-error/10 p-3">
          <p className="flex gap-2 font-semibold text-error text-sm">
            <Icon size={20} /> {isUrgent && "Puede ser urgente. "}Anotó el {formatDayMonth(pain.on)}
          </p>
          <p className="mt-1 text-lg">«{pain.quote}»</p>
        </div>
      )}
      <section>
        <h3 className="eyebrow mb-2">Contacto de emergencia</h3>
        {contact ? (
          <a
            href={contact.call_url}
            className="btn btn-outline h-auto w-full justify-start gap-3 py-2"
          >
            <Phone className="text-primary" />
            <span className="min-w-0 text-left">
              Llamar a {contact.name} ({contact.relation}){" "}
              <span className="display block text-2xl">{contact.phone}</span>
            </span>
          </a>
        ) : (
          <p className="text-muted text-sm">No cargó ninguno.</p>
        )}
      </section>
    </>
  );
}
