import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { Fields } from "@/shared/api/client";
import type { StepForm, StepLesson } from "@/shared/generated/types";
import { CheckboxField, SelectField, TextArea, TextField } from "@/shared/ui/fields";

type Props = {
  step: StepForm;
  index: number;
  isLast: boolean;
  lessons: StepLesson[];
  /** The whole form's. */
  errors: Fields;
  onChange: (changes: Partial<StepForm>) => void;
  onMove: (index: number) => void;
  onRemove: () => void;
};

export function StepFields(props: Props) {
  const { step, index, isLast, lessons, errors, onChange, onMove, onRemove } = props;
  const errorOf = (name: keyof StepForm) => errors[`steps.${index}.${name}`];
  const typed = (name: "name" | "sets" | "target") => ({
    value: step[name] ?? "",
    error: errorOf(name),
    onChange: (event: { target: { value: string } }) => onChange({ [name]: event.target.value }),
  });
  const actions = [
    { label: "Subir", icon: ArrowUp, disabled: index === 0, act: () => onMove(index - 1) },
    { label: "Bajar", icon: ArrowDown, disabled: isLast, act: () => onMove(index + 1) },
    { label: "Quitar", icon: Trash2, disabled: false, act: onRemove },
  ];

  return (
    <fieldset
      aria-label={`Escalón ${index + 1}`}
      className="grid min-w-0 grid-cols-2 gap-3 rounded-box border border-base-300 p-4 sm:grid-cols-6"
    >
      <div className="col-span-full -mt-2 -mr-2 flex items-center">
        <span className="display flex-1 text-primary text-xl">Escalón {index + 1}</span>
        {actions.map(({ label, icon: Icon, disabled, act }) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            className="btn btn-ghost btn-circle"
            disabled={disabled}
            onClick={act}
          >
            <Icon size={18} />
          </button>
        ))}
      </div>
      <TextField label="Ejercicio" className="col-span-2" {...typed("name")} />
      <TextField label="Series" inputMode="numeric" {...typed("sets")} />
      <TextField label="Meta" inputMode="numeric" {...typed("target")} />
      <SelectField
        label="Se mide en"
        className="col-span-2"
        value={step.measure}
        onChange={({ target }) =>
          onChange({ measure: target.value === "reps" ? "reps" : "seconds" })
        }
      >
        <option value="reps">Repeticiones</option>
        <option value="seconds">Segundos</option>
      </SelectField>
      <TextArea
        label="Otros nombres que cuentan"
        hint="Uno por línea, como figuran en los programas, en Hevy o en Strong."
        className="col-span-2 sm:col-span-3"
        value={step.exercises.join("\n")}
        error={errorOf("exercises")}
        onChange={({ target }) => onChange({ exercises: target.value.split("\n") })}
      />
      <div className="col-span-2 grid grid-cols-1 content-start gap-2 sm:col-span-3">
        <SelectField
          label="Lección"
          value={step.lesson_id ?? ""}
          error={errorOf("lesson_id")}
          onChange={({ target }) => onChange({ lesson_id: Number(target.value) || null })}
        >
          <option value="">Sin lección</option>
          {lessons.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
        <CheckboxField
          label="Cuentan las series asistidas"
          checked={step.allows_assistance}
          onChange={({ target }) => onChange({ allows_assistance: target.checked })}
        />
      </div>
    </fieldset>
  );
}
