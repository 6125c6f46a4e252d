import type { ProgramChoice } from "@/shared/generated/types";
import { SelectField, TextField } from "@/shared/ui/fields";
import { type Filter, isFiltered, NO_FILTER } from "./api";

type Props = { programs: ProgramChoice[]; filter: Filter; onChange: (filter: Filter) => void };

export function Filters({ programs, filter, onChange }: Props) {
  const field = (name: keyof Filter) => ({
    value: filter[name],
    onChange: (event: { target: { value: string } }) =>
      onChange({ ...filter, [name]: event.target.value }),
  });

  return (
    <search className="mb-4 grid grid-cols-2 gap-3 md:grid-cols-4">
      <SelectField label="Programa" className="max-md:col-span-2" {...field("program_id")}>
        <option value="">Todos los programas</option>
        {programs.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Miembro"
        className="max-md:col-span-2"
        type="search"
        placeholder="Nombre o e-mail"
        {...field("member")}
      />
      <TextField label="Desde" type="date" max={filter.to || "9999-12-31"} {...field("from")} />
      <TextField label="Hasta" type="date" min={filter.from} max="9999-12-31" {...field("to")} />
      {isFiltered(filter) && (
        <button
          type="button"
          className="btn btn-outline btn-sm col-span-full justify-self-start"
          onClick={() => onChange(NO_FILTER)}
        >
          Limpiar filtros
        </button>
      )}
    </search>
  );
}
