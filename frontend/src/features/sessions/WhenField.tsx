import { type ComponentProps, useState } from "react";
import { calendarDate } from "@/shared/dates";
import { InstantField } from "@/shared/ui/InstantField";

const DAY_MS = 24 * 60 * 60 * 1000;
const CHOICES = ["Ahora", "Ayer", "Otro día"] as const;

type Props = Omit<ComponentProps<typeof InstantField>, "label">;

/** When a session was trained: blank for now, or an instant. */
export function WhenField(field: Props) {
  const yesterday = new Date(Date.now() - DAY_MS).toISOString();
  const [choice, setChoice] = useState<(typeof CHOICES)[number]>(() => {
    if (!field.value) return "Ahora";
    return Date.parse(field.value) && calendarDate(field.value) === calendarDate(yesterday)
      ? "Ayer"
      : "Otro día";
  });

  function choose(chosen: typeof choice) {
    setChoice(chosen);
    field.onChange({ target: { value: chosen === "Ahora" ? "" : yesterday } });
  }

  return (
    <div className="grid gap-2">
      <fieldset aria-label="Cuándo entrenaste" className="grid grid-cols-3 gap-2">
        {CHOICES.map((label) => (
          <button
            key={label}
            type="button"
            aria-pressed={label === choice}
            className="btn px-2 aria-pressed:border-primary aria-pressed:text-primary"
            onClick={() => choose(label)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      {choice === "Otro día" && <InstantField label="Fecha y hora" {...field} />}
    </div>
  );
}
