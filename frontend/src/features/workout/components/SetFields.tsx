import type { SetForm, SetMeasure } from "@/shared/generated/types";
import { Stepper } from "./Stepper";

type Props = { form: SetForm; measures: SetMeasure[]; onChange: (form: SetForm) => void };

export function SetFields({ form, measures, onChange }: Props) {
  const field = (name: keyof SetForm) => ({
    value: form[name],
    onChange: (value: string) => onChange({ ...form, [name]: value }),
  });
  return (
    <div className="grid gap-2">
      {measures.includes("reps") && <Stepper label="Repeticiones" step={1} {...field("reps")} />}
      {measures.includes("seconds") && <Stepper label="Segundos" step={5} {...field("seconds")} />}
      <Stepper label={loadLabel(form.load_kg.trim())} step={2.5} isLoad {...field("load_kg")} />
    </div>
  );
}

function loadLabel(typed: string) {
  if (typed === "") return "Ayuda (−) o lastre (+)";
  return typed.startsWith("-") ? "Ayuda (kg)" : "Lastre (kg)";
}
