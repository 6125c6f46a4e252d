import { useEffect, useState } from "react";
import { useForm } from "@/shared/hooks/useForm";
import { type CompletionTarget, completionPath, type Effort } from "@/shared/offline/queue";
import { tabStorage } from "@/shared/storage";
import { toastError } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea } from "@/shared/ui/fields";
import { RpeSlider } from "./RpeSlider";

type Save = (effort: Effort) => Promise<unknown>;

type Props = {
  target: CompletionTarget;
  title: string;
  onSubmit: Save;
  /** Offered after a failure that waiting or signing in again can mend. */
  onPostpone?: Save;
  onClose: () => void;
};

export function CompletionDialog({ target, title, onSubmit, onPostpone, onClose }: Props) {
  // The draft outlives the dialog, a reload and signing in again.
  const draftKey = `draft:${completionPath(target)}`;
  const [canPostpone, setCanPostpone] = useState(false);

  async function saveWith(save: Save, effort: Effort) {
    await save(effort);
    tabStorage.remove(draftKey);
    onClose();
  }

  const showFailure = (error: unknown) => toastError("Error", error);
  const form = useForm({
    initial: tabStorage.read<Effort>(draftKey) ?? { rpe: 7, notes: "" },
    validate: (domain, effort) => domain.checkEffort(effort),
    submit: (effort) => saveWith(onSubmit, effort),
    onError(error) {
      setCanPostpone(error.isTemporary || error.status === 401);
      showFailure(error);
    },
  });
  useEffect(() => {
    tabStorage.write(draftKey, form.values);
  }, [draftKey, form.values]);

  return (
    <Dialog title="Completar Sesión" description={title} onClose={onClose}>
      <form noValidate onSubmit={form.onSubmit} className="grid gap-5">
        <RpeSlider value={form.values.rpe} onChange={(rpe) => form.set("rpe", rpe)} />
        <TextArea
          label="Notas"
          placeholder="¿Cómo te sentiste? ¿Qué te costó?"
          hint="Las ven solo vos y los administradores del club."
          {...form.field("notes")}
        />
        <FormError message={form.errors.rpe ?? form.error} />
        {canPostpone && onPostpone && (
          <button
            type="button"
            className="btn btn-outline"
            onClick={() => saveWith(onPostpone, form.values).catch(showFailure)}
          >
            Enviar más tarde
          </button>
        )}
        <DialogActions>
          <button type="button" className="btn btn-ghost" onClick={onClose}>
            Cancelar
          </button>
          <SubmitButton busy={form.isSubmitting}>Guardar sesión</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
