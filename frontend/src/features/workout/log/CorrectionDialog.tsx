import { useState } from "react";
import { SET_KINDS } from "@/shared/generated/constants";
import type { SetKind, TrainedSet, Workout } from "@/shared/generated/types";
import { useDomain } from "@/shared/hooks/useDomain";
import { storedFields } from "@/shared/set-fields/fields";
import { BLANK_SET, formOf } from "@/shared/set-fields/format";
import { SetFields } from "@/shared/set-fields/SetFields";
import { toast } from "@/shared/toast";
import { confirm } from "@/shared/ui/confirm";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SelectField, SubmitButton, TextField } from "@/shared/ui/fields";
import { useCorrection } from "./api";

/** With no `index` it adds a set. */
type Props = { workout: Workout; index?: number; onClose: () => void };

export function CorrectionDialog({ workout, index, onClose }: Props) {
  const stored = index === undefined ? undefined : workout.sets[index];
  const set = stored ?? BLANK_SET;
  const domain = useDomain();
  const correction = useCorrection(workout);
  const [form, setForm] = useState(formOf(set));
  const [kind, setKind] = useState(set.kind);
  const [refusal, setRefusal] = useState<string>();

  function replaceWith(sets: TrainedSet[], title: string) {
    const onSuccess = () => {
      toast({ title });
      onClose();
    };
    correction.mutate({ index, sets }, { onSuccess });
  }

  function save(kept: TrainedSet[], title: string) {
    const checked = domain?.readSet(form);
    setRefusal(typeof checked === "string" ? checked : undefined);
    if (typeof checked === "object") replaceWith([...kept, { ...checked, kind }], title);
  }

  async function remove() {
    if (await confirm({ title: "¿Quitar esta serie?", confirmLabel: "Quitar", destructive: true }))
      replaceWith([], "Serie quitada");
  }

  const busy = correction.isPending || !domain;
  return (
    <Dialog
      title={stored ? "Corregir serie" : "Agregar serie"}
      description={set.exercise}
      onClose={onClose}
    >
      <form
        noValidate
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          save([], stored ? "Serie corregida" : "Serie agregada");
        }}
      >
        {!stored && (
          <TextField
            label="Ejercicio"
            data-autofocus
            value={form.exercise}
            onChange={({ target }) => setForm({ ...form, exercise: target.value })}
          />
        )}
        {domain && (
          <SetFields domain={domain} form={form} fields={storedFields(set)} onChange={setForm} />
        )}
        <SelectField
          label="Tipo de serie"
          hint={kind === "warm_up" ? "No cuenta para tus PRs." : undefined}
          value={kind ?? ""}
          onChange={({ target }) => setKind((target.value as SetKind | "") || undefined)}
        >
          <option value="">Normal</option>
          {Object.entries(SET_KINDS).map(([code, label]) => (
            <option key={code} value={code}>
              {label}
            </option>
          ))}
        </SelectField>
        <FormError message={refusal ?? correction.error?.message} />
        <DialogActions>
          {stored && (
            <>
              <button
                type="button"
                className="btn btn-ghost text-error"
                disabled={busy}
                onClick={remove}
              >
                Quitar
              </button>
              <button
                type="button"
                className="btn"
                disabled={busy}
                onClick={() => save([set], "Serie agregada")}
              >
                Agregar como otra
              </button>
            </>
          )}
          <SubmitButton busy={busy}>Guardar</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
