import type { PickerWeek } from "@/shared/generated/types";

type Props = {
  weeks: PickerWeek[];
  selected: number | null;
  onSelect: (id: number | null) => void;
};

export function SessionPicker({ weeks, selected, onSelect }: Props) {
  return (
    <select
      aria-label="Elegir sesión"
      className="select w-full sm:w-64"
      value={selected ?? ""}
      onChange={({ target }) => onSelect(target.value ? Number(target.value) : null)}
    >
      <option value="">Elegí una sesión</option>
      {weeks.map((week) => (
        <optgroup key={week.id} label={week.label}>
          {week.sessions.map(({ id, title, completed }) => (
            <option key={id} value={id}>
              {completed ? `✓ ${title}` : title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
