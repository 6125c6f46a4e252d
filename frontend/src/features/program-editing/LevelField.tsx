import { LEVELS } from "@/shared/generated/constants";
import type { Level } from "@/shared/generated/types";
import { SelectField } from "@/shared/ui/fields";

export function LevelField({
  value,
  onChange,
}: {
  value: Level;
  onChange: (level: Level) => void;
}) {
  return (
    <SelectField
      label="Nivel"
      value={value}
      onChange={({ target }) => onChange(target.value as Level)}
    >
      {Object.entries(LEVELS).map(([level, label]) => (
        <option key={level} value={level}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
