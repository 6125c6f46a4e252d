[% set one = singular.pascal %]
[% set lines = [field for field in fields if field.kind.name not in ["text", "bool", "timestamp"] ] %]
import type { Managed[[ one ]], [[ one ]]Form } from "@/shared/generated/types";
import { useEditorForm } from "@/shared/hooks/useForm";
import { toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { [% if "bool" in kinds %]CheckboxField, [% endif %]FormError, SubmitButton, [% if "text" in kinds %]TextArea, [% endif %][% if lines %]TextField[% endif %] } from "@/shared/ui/fields";
[% if "timestamp" in kinds %]
import { InstantField } from "@/shared/ui/InstantField";
[% endif %]
import { save[[ one ]] } from "./api";

type Props = { item?: Managed[[ one ]]; onSaved: () => void; onClose: () => void };

export function [[ one ]]Dialog({ item, onSaved, onClose }: Props) {
  const form = useEditorForm<[[ one ]]Form>({
    initial: {
      [% for field in fields %]
      [[ field.name.snake ]]: item?.[[ field.name.snake ]] ?? [% if field.kind.name == "bool" %]false[% else %]""[% endif %],
      [% endfor %]
    },
    submit: (values) => save[[ one ]](item?.id, values).then(onSaved),
    onError: (error) => toastError("Error", error),
  });

  return (
    <Dialog title={item ? "Editar" : "Agregar"} keepOnOutsideClick onClose={onClose}>
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        [% for field in fields %]
        [% set name = field.name.snake %]
        [% set kind = field.kind.name %]
        <[% if kind == "bool" %]CheckboxField[% elif kind == "text" %]TextArea[% elif kind == "timestamp" %]InstantField[% else %]TextField[% endif %]
          label="[[ field.label ]][% if not field.required %] (opcional)[% endif %]"
          [% if field.parent %]
          hint="Su identificador."
          [% elif kind == "date" %]
          type="date"
          [% elif kind == "float" %]
          inputMode="decimal"
          [% elif kind == "int" or kind == "big_int" %]
          inputMode="numeric"
          [% endif %]
          [% if loop.first %]
          data-autofocus
          [% endif %]
          [% if kind == "bool" %]
          checked={form.values.[[ name ]]}
          onChange={(event) => form.set("[[ name ]]", event.target.checked)}
          [% else %]
          {...form.field("[[ name ]]")}
          [% endif %]
        />
        [% endfor %]
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={onClose}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>Guardar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
