// Writes an announcement, and then offers the same words for WhatsApp.

import { CircleCheck, Send } from "lucide-react";
import type { AnnouncementsScreen, AudienceForm } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { useUnsavedGuard } from "@/shared/hooks/useUnsavedGuard";
import { countOf, formatNumber } from "@/shared/numbers";
import { Field, FormError, SelectField, SubmitButton } from "@/shared/ui/fields";
import { GrowingTextArea } from "@/shared/ui/GrowingTextArea";
import { useAnnouncing, useAudienceSize, useSentAnnouncements } from "./api";
import { WhatsAppButton } from "./WhatsAppButton";

const GROUPS = [
  { kind: "class", label: "Anotados y en espera de una clase" },
  { kind: "program", label: "Alumnos de un programa" },
] as const;

const keyOf = (to: AudienceForm) => `${to.audience}-${to.program_id ?? to.class_id ?? ""}`;

export function Composer({ audiences, chosen, max_length, sent }: AnnouncementsScreen) {
  const announcing = useAnnouncing();
  const [newest] = useSentAnnouncements(sent).data.pages;
  const form = useForm({
    initial: { audience: keyOf(chosen), text: "" },
    async submit({ audience, text }) {
      await announcing.mutateAsync({ ...audienceOf(audience), text });
      form.reset({ audience, text: "" });
    },
  });
  const { text, audience } = form.values;
  const size = useAudienceSize(audienceOf(audience));
  useUnsavedGuard(text.trim() !== "");

  function audienceOf(key: string): AudienceForm {
    return audiences.find(({ to }) => keyOf(to) === key)?.to ?? chosen;
  }

  function optionsOf(kind: AudienceForm["audience"]) {
    return audiences
      .filter(({ to }) => to.audience === kind)
      .map(({ to, label }) => (
        <option key={keyOf(to)} value={keyOf(to)}>
          {label}
        </option>
      ));
  }

  const last = announcing.data;
  const isWithdrawn = newest?.announcements.some((one) => one.id === last?.id && one.is_withdrawn);
  if (last && !isWithdrawn) return <Sent text={last.text} onClose={announcing.reset} />;

  const length = [...text.trim()].length;
  return (
    <form noValidate className="panel grid grid-cols-1 gap-3" onSubmit={form.onSubmit}>
      <SelectField
        label="Para"
        hint={<span aria-live="polite">{reach(size.data?.count, size.isError)}</span>}
        {...form.field("audience")}
      >
        {optionsOf("everyone")}
        {GROUPS.filter(({ kind }) => optionsOf(kind).length > 0).map(({ kind, label }) => (
          <optgroup key={kind} label={label}>
            {optionsOf(kind)}
          </optgroup>
        ))}
      </SelectField>
      <Field
        label="Anuncio"
        error={form.errors.text}
        hint={
          <span className={length > max_length ? "text-error" : ""}>
            {formatNumber(length)} de {formatNumber(max_length)} caracteres. El comienzo se lee con
            el celular bloqueado.
          </span>
        }
      >
        {(props) => (
          <GrowingTextArea
            {...props}
            rows={3}
            className="textarea aria-invalid:textarea-error max-h-40 w-full"
            readOnly={form.isSubmitting}
            value={text}
            onChange={({ target }) => form.set("text", target.value)}
          />
        )}
      </Field>
      <FormError message={form.error} />
      <SubmitButton busy={form.isSubmitting}>
        <Send size={18} /> Enviar anuncio
      </SubmitButton>
      {announcing.isError && length > 0 && <WhatsAppButton text={text.trim()} />}
    </form>
  );
}

function reach(count: number | undefined, hasFailed: boolean) {
  if (count === undefined)
    return hasFailed ? "No pudimos contar a cuántos les llega." : "Contando...";
  if (count === 0) return "Ahora no le llegaría a nadie.";
  return `${count === 1 ? "Le" : "Les"} llega a ${countOf(count, "persona", "personas")}.`;
}

function Sent({ text, onClose }: { text: string; onClose: () => void }) {
  return (
    <div className="panel grid grid-cols-1 gap-3">
      <p role="status" className="flex items-center gap-2 font-semibold text-lg">
        <CircleCheck size={22} className="text-success" /> Anuncio enviado
      </p>
      <p className="text-muted text-sm">Si el club tiene un grupo, mandale el mismo texto.</p>
      <WhatsAppButton text={text} className="btn-primary" />
      <button type="button" className="btn btn-ghost" onClick={onClose}>
        Escribir otro
      </button>
    </div>
  );
}
