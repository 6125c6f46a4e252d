import { Plus } from "lucide-react";
import { useState } from "react";
import type { Domain } from "@/shared/domain";
import type { TypedSet } from "@/shared/generated/types";
import { FIELD_NAMES, type FieldName, type Fields } from "./fields";
import { BLANK_SET, formOf } from "./format";
import { DistanceField, HelpField, LoadField, RepsField, TimeField } from "./number-fields";

const USUAL = {
  reps: { Field: RepsField, offer: "Agregar repeticiones" },
  distance_m: { Field: DistanceField, offer: "Agregar distancia" },
  seconds: { Field: TimeField, offer: "Agregar tiempo" },
  load_kg: { Field: LoadField, offer: "Agregar carga" },
};
const ASSISTED = { ...USUAL, load_kg: { Field: HelpField, offer: "Agregar ayuda" } };

type Props = {
  domain: Domain;
  form: TypedSet;
  fields: Fields;
  onChange: (form: TypedSet) => void;
};

/** The fields that apply, and any other that holds a value. Give it a `key` for each set. */
export function SetFields({ domain, form: typed, fields, onChange }: Props) {
  // What was typed in the first release has no distance.
  const form = { ...formOf(BLANK_SET), ...typed };
  const [opened, setOpened] = useState<FieldName[]>([]);
  const kinds = fields.isAssisted ? ASSISTED : USUAL;
  const filled = FIELD_NAMES.filter((name) => form[name]);
  const wanted = [...fields.secondary, ...opened, ...filled];
  const shown = [...new Set([...fields.main, ...FIELD_NAMES.filter((it) => wanted.includes(it))])];
  const offered = fields.offered.filter((name) => !shown.includes(name));

  function open(name: FieldName) {
    if (!opened.includes(name)) setOpened([...opened, name]);
  }

  function read(name: FieldName) {
    // Alone, so that a fault in another field does not hide it.
    const alone = domain.readSet({ ...formOf(BLANK_SET), exercise: name, [name]: form[name] });
    return typeof alone === "string" ? 0 : (alone[name] ?? 0);
  }

  return (
    <div className="grid gap-2">
      {shown.map((name) => {
        const { Field } = kinds[name];
        return (
          <Field
            key={name}
            value={form[name]}
            number={read(name)}
            isSmall={!fields.main.includes(name)}
            onChange={(value) => {
              // Or emptying it would take it away.
              open(name);
              onChange({ ...form, [name]: value });
            }}
          />
        );
      })}
      {offered.length > 0 && (
        <div className="flex flex-wrap justify-center gap-x-1">
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              className="btn btn-ghost px-2 font-medium text-muted"
              onClick={() => open(name)}
            >
              <Plus size={18} /> {kinds[name].offer}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
