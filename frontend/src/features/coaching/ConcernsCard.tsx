import { Bandage, CalendarX, CircleCheck, Flame, MessageCircle, Siren } from "lucide-react";
import { useState } from "react";
import { formatDayMonth } from "@/shared/dates";
import type { Concern, Concerns, HealthFlag } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { EmptyState } from "@/shared/ui/states";
import { AthleteLink } from "./AthleteLink";

const SHOWN_AT_FIRST = 6;

function describe(concern: Concern, health: HealthFlag | null) {
  switch (concern.kind) {
    case "pain": {
      const where = health?.source === "leave_survey" ? ", al dejar el programa" : "";
      const text = `Anotó el ${formatDayMonth(concern.on)}${where}: «${concern.notes}»`;
      return health?.urgency === "emergency"
        ? { icon: Siren, colour: "text-error", text: `Puede ser urgente. ${text}` }
        : { icon: Bandage, colour: "text-error", text };
    }
    case "hard_sessions": {
      const text = `RPE de 9 o más en ${concern.count} sesiones seguidas`;
      return { icon: Flame, colour: "text-warning", text };
    }
    case "missed_days": {
      const text = `Faltó ${concern.count} días de entrenamiento seguidos`;
      return { icon: CalendarX, colour: "text-info", text };
    }
  }
}

export function ConcernsCard({ athletes, total }: Concerns) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? athletes : athletes.slice(0, SHOWN_AT_FIRST);
  return (
    <Card
      title="Con quién hablar"
      icon={MessageCircle}
      action={total > 0 && <span className="display text-2xl text-primary">{total}</span>}
    >
      {total === 0 && (
        <EmptyState
          icon={CircleCheck}
          title="Nadie necesita atención"
          description="Acá aparece quien falta dos días seguidos, marca RPE 9 o más tres veces seguidas o anota un problema de salud."
        />
      )}
      <ul className="divide-y divide-base-300">
        {shown.map(({ athlete, concerns, health }) => (
          <li
            key={athlete.id}
            className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 py-3 md:grid-cols-[15rem_minmax(0,1fr)_auto]"
          >
            <AthleteLink athlete={athlete} />
            <div className="grid grid-cols-1 gap-1 max-md:order-last max-md:col-span-2">
              {concerns
                .map((concern) => describe(concern, health))
                .map(({ icon: Icon, colour, text }) => (
                  <p key={text} className="flex gap-2 text-sm">
                    <Icon size={18} className={colour} /> <span className="min-w-0">{text}</span>
                  </p>
                ))}
            </div>
            <a
              href={`/messages?with=${athlete.id}`}
              aria-label={`Escribirle a ${athlete.display_name}`}
              className="btn btn-outline"
            >
              Escribirle
            </a>
          </li>
        ))}
      </ul>
      {shown.length < athletes.length && (
        <button type="button" className="btn btn-ghost w-full" onClick={() => setShowsAll(true)}>
          Ver {athletes.length - shown.length} más
        </button>
      )}
      {showsAll && total > athletes.length && (
        <p className="pt-3 text-muted text-sm">
          Estos son los {athletes.length} más urgentes de {total}.
        </p>
      )}
    </Card>
  );
}
