import { useId } from "react";
import type { ManagedClass, ManagedWeeklyClass } from "@/shared/generated/types";
import type { FieldProps } from "@/shared/hooks/useForm";
import { FormError, SelectField, TextField } from "@/shared/ui/fields";
import { useChoices } from "./api";
import type { Details } from "./draft";

type Props = {
  field: (name: keyof Details) => FieldProps;
  places: string[];
  /** Its coach and session stay on offer, even if they could not be chosen anew. */
  stored?: ManagedClass | ManagedWeeklyClass;
  sessionHint: string;
};

/** All that a class has but when it starts. */
export function DetailsFields({ field, places, stored, sessionHint }: Props) {
  const { data: choices, error } = useChoices();
  const placesId = useId();
  const [coach, session] = [field("coach_id"), field("session_id")];
  const offersCoach = choices?.coaches.some(({ id }) => id === coach.value);
  const offersSession = choices?.programs.some(({ sessions }) =>
    sessions.some(({ id }) => String(id) === session.value),
  );

  return (
    <>
      <TextField label="Nombre" {...field("title")} />
      <TextField
        label="Lugar"
        list={placesId}
        placeholder="La plaza o el parque"
        hint="El nombre y el lugar se ven en el sitio público."
        {...field("place")}
      />
      <datalist id={placesId}>
        {places.map((place) => (
          <option key={place} value={place} />
        ))}
      </datalist>
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Duración (min)" inputMode="numeric" {...field("minutes")} />
        <TextField
          label="Cupo"
          inputMode="numeric"
          placeholder="Sin límite"
          {...field("capacity")}
        />
      </div>
      <SelectField label="Entrenador" {...coach}>
        <option value="">Sin asignar</option>
        {coach.value && !offersCoach && (
          <option value={coach.value}>{stored?.coach_name ?? "Vos"}</option>
        )}
        {choices?.coaches.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Sesión que se entrena"
        className="[&_select]:appearance-none!"
        hint={sessionHint}
        {...session}
      >
        <option value="">Ninguna</option>
        {session.value && !offersSession && (
          <option value={session.value}>{stored?.session_title}</option>
        )}
        {choices?.programs.map((program) => (
          <optgroup key={program.id} label={program.name}>
            {program.sessions.map(({ id, week, title }) => (
              <option key={id} value={id}>
                {title} ({week})
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <FormError
        message={error && `No se pudieron cargar los entrenadores y las sesiones. ${error.message}`}
      />
    </>
  );
}
