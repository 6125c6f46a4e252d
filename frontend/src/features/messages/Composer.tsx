import { SendHorizontal } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import type { NewMessage } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { tabStorage } from "@/shared/storage";
import { FormError } from "@/shared/ui/fields";
import { GrowingTextArea } from "@/shared/ui/GrowingTextArea";
import { newUuid } from "@/shared/uuid";
import { viewer } from "@/shared/viewer";
import { useSendMessage } from "./api";

/** What is typed outlives a failed send, a reload and a look at another conversation. */
export function Composer({ memberId, onSent }: { memberId: string; onSent: () => void }) {
  const draftKey = `message-draft:${viewer()?.id}:${memberId}`;
  const unansweredKey = `${draftKey}:unanswered`;
  const unanswered = useRef(tabStorage.read<NewMessage>(unansweredKey));
  const send = useSendMessage(memberId);
  const form = useForm({
    initial: { body: tabStorage.read<string>(draftKey) ?? "" },
    validate: (domain, { body }) => domain.checkMessage(body),
    async submit({ body }) {
      // The server may have a message whose answer was lost, so the same text keeps its id.
      if (unanswered.current?.body !== body) unanswered.current = { body, client_id: newUuid() };
      tabStorage.write(unansweredKey, unanswered.current);
      await send.mutateAsync(unanswered.current);
      unanswered.current = null;
      tabStorage.remove(unansweredKey);
      tabStorage.remove(draftKey);
      form.reset({ body: "" });
      onSent();
    },
  });
  const { error, ...field } = form.field("body");
  const isBlank = field.value.trim() === "";

  useEffect(() => {
    if (field.value === "") tabStorage.remove(draftKey);
    else tabStorage.write(draftKey, field.value);
  }, [draftKey, field.value]);

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!isBlank) void form.onSubmit();
  }

  return (
    <form className="grid gap-2 border-base-300 border-t p-3" onSubmit={form.onSubmit}>
      <FormError message={error ?? form.error} />
      <div className="flex items-end gap-2">
        <GrowingTextArea
          aria-label="Mensaje"
          placeholder="Escribí un mensaje..."
          rows={1}
          readOnly={form.isSubmitting}
          className="textarea max-h-36 min-h-11 min-w-0 flex-1 resize-none"
          onKeyDown={sendOnEnter}
          {...field}
        />
        <button
          type="submit"
          aria-label="Enviar"
          disabled={isBlank || form.isSubmitting}
          className="btn btn-primary btn-circle"
        >
          <SendHorizontal size={20} />
        </button>
      </div>
    </form>
  );
}
