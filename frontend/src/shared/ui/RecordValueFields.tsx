import { useDomain } from "@/shared/hooks/useDomain";
import type { FieldProps } from "@/shared/hooks/useForm";
import { SelectField, TextField } from "./fields";

type Props = { field: (name: "value" | "unit") => FieldProps; autoFocus?: boolean };

/** A record's value and unit, as two cells of the caller's grid. */
export function RecordValueFields({ field, autoFocus }: Props) {
  const unit = field("unit");
  const isTime = unit.value === "seg";
  const units = useDomain()?.recordUnits() ?? [unit.value];
  return (
    <>
      {/* Not type="number": some phones would drop the decimal comma. Their number pad has no colon. */}
      <TextField
        autoFocus={autoFocus}
        label="Valor"
        inputMode={isTime ? "text" : "decimal"}
        placeholder={isTime ? "90 o 1:30" : undefined}
        autoComplete="off"
        {...field("value")}
      />
      <SelectField label="Unidad" {...unit}>
        {units.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
    </>
  );
}
