import { Layers } from "lucide-react";
import { Avatar } from "@/shared/ui/Avatar";
import { Figure } from "@/shared/ui/Figure";
import { SelectField } from "@/shared/ui/fields";
import { EmptyState } from "@/shared/ui/states";
import type { Attendee } from "../roll/attendees";
import { PainBadge } from "../roll/Face";
import type { Class } from "../useClass";

type Props = { taught: Class; onOpen: (key: string) => void };

export function GroupsTab({ taught, onOpen }: Props) {
  const { pack, ladder, groups, unplaced, chooseLadder } = taught;
  if (pack.ladders.length === 0) {
    const description = "Los grupos salen del escalón en que está cada uno.";
    return (
      <EmptyState icon={Layers} title="El club no tiene escaleras" description={description} />
    );
  }

  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
      <SelectField
        label="Escalera del día"
        className="col-span-full"
        value={ladder?.id ?? ""}
        onChange={({ target }) => chooseLadder(target.value ? Number(target.value) : null)}
      >
        <option value="">Ninguna: todos hacen lo mismo</option>
        {pack.ladders.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {(!ladder || groups.length + unplaced.length === 0) && (
        <div className="col-span-full">
          <EmptyState
            icon={Layers}
            title={ladder ? "Todavía no hay presentes" : "Elegí una escalera"}
            description="Los presentes se agrupan por su escalón, y cada grupo hace su versión del ejercicio."
          />
        </div>
      )}
      {groups.map(({ index, step, people }) => (
        <section
          key={index}
          aria-label={step.name}
          className="panel p-3 [contain-intrinsic-block-size:auto_16rem] [content-visibility:auto] sm:p-4"
        >
          <div className="mb-3 flex items-center gap-3">
            <Figure src={step.exercise?.figure_url} className="w-28" />
            <div className="min-w-0">
              <p className="eyebrow">Escalón {index + 1}</p>
              <h2 className="display my-0.5 text-2xl">{step.name}</h2>
              <p className="font-medium text-primary text-sm">Meta: {step.criterion_label}</p>
            </div>
          </div>
          <People people={people} onOpen={onOpen} />
        </section>
      ))}
      {ladder && unplaced.length > 0 && (
        <section aria-label="Sin grupo" className="panel p-3 sm:p-4">
          <h2 className="display text-2xl">Sin grupo</h2>
          <p className="mb-3 text-muted text-sm">Tocá a cada uno para elegir su escalón de hoy.</p>
          <People people={unplaced} onOpen={onOpen} />
        </section>
      )}
    </div>
  );
}

function People({ people, onOpen }: { people: Attendee[]; onOpen: Props["onOpen"] }) {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {people.map(({ key, name, member }) => (
        <li key={key} className="max-w-full">
          <button
            type="button"
            className="flex min-h-11 max-w-full cursor-pointer items-center gap-2 rounded-full bg-base-200 pr-3 pl-1.5 font-medium text-sm"
            onClick={() => onOpen(key)}
          >
            <Avatar name={name} photoUrl={member?.photo_url} size="sm" />
            <span className="truncate">{name}</span> {member?.pain && <PainBadge />}
          </button>
        </li>
      ))}
    </ul>
  );
}
