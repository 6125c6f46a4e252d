import { LEAVE_REASONS, TRAINING_GOALS } from "@/shared/generated/constants";
import type { LeaveForm } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { navigate } from "@/shared/navigate";
import { toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { CheckboxField, FormError, SelectField, SubmitButton, TextArea } from "@/shared/ui/fields";
import { leave } from "./api";

type Props = { enrollmentId: number; programName: string; onClose: () => void };

export function LeaveDialog({ enrollmentId, programName, onClose }: Props) {
  const form = useForm<LeaveForm>({
    initial: { reason: null, goal: null, recommend: false, comments: "" },
    validate: (domain, survey) => domain.checkLeave(survey),
    async submit(survey) {
      await leave(enrollmentId, survey);
      await navigate(location.pathname, { title: "Has salido del programa" });
    },
    onError: (error) => toastError("Error al salir", error),
  });
  const { values, errors } = form;

  return (
    <Dialog
      title="Salir del programa"
      description={`Las sesiones que hiciste en ${programName} quedan en tu historial. Si volvés, empezás desde cero.`}
      keepOnOutsideClick
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <Choice
          label="¿Por qué lo dejás?"
          options={LEAVE_REASONS}
          value={values.reason}
          error={errors.reason}
          onChange={(reason) => form.set("reason", reason)}
        />
        <Choice
          label="¿Cuál es tu objetivo?"
          options={TRAINING_GOALS}
          value={values.goal}
          error={errors.goal}
          onChange={(goal) => form.set("goal", goal)}
        />
        <CheckboxField
          label="Recomendaría este programa"
          checked={values.recommend}
          onChange={(event) => form.set("recommend", event.target.checked)}
        />
        <TextArea label="Comentarios (opcional)" {...form.field("comments")} />
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn btn-ghost" onClick={onClose}>
            Seguir entrenando
          </button>
          <SubmitButton busy={form.isSubmitting}>Confirmar salida</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}

type ChoiceProps<Value extends string> = {
  label: string;
  options: Record<Value, string>;
  value: Value | null;
  error?: string;
  onChange: (value: Value) => void;
};

function Choice<Value extends string>({ options, value, onChange, ...field }: ChoiceProps<Value>) {
  return (
    <SelectField
      value={value ?? ""}
      onChange={(event) => onChange(event.target.value as Value)}
      {...field}
    >
      <option value="" disabled>
        Elegí una opción
      </option>
      {Object.entries<string>(options).map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
