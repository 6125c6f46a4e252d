import { SendHorizontal } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useLayoutEffect, useRef } from "react";
import { useDomain } from "@/shared/hooks/useDomain";

const MAX_HEIGHT_PX = 140;
const FOCUS_DELAY_MS = 300;

type Props = {
  text: string;
  maxChars: number;
  emergencyNumber: string;
  isWaiting: boolean;
  onChange: (text: string) => void;
  onSend: (message: string) => void;
};

export function Composer({ text, maxChars, emergencyNumber, isWaiting, onChange, onSend }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  const domain = useDomain();
  const isBlank = text.trim() === "";
  // A long paste is refused rather than cut, so that none of it is lost.
  const problem = isBlank ? undefined : domain?.checkChatMessage(text).message;
  const canSend = !isBlank && !problem && !isWaiting;

  useEffect(() => {
    const timer = setTimeout(() => {
      if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    }, FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    if (!box.current) return;
    const { style } = box.current;
    style.height = "auto";
    const borders = box.current.offsetHeight - box.current.clientHeight;
    if (text) style.height = `${Math.min(box.current.scrollHeight + borders, MAX_HEIGHT_PX)}px`;
  }, [text]);

  function send(event: { preventDefault(): void }) {
    event.preventDefault();
    if (!canSend) return;
    onSend(text);
    onChange("");
    box.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
  }

  return (
    <form onSubmit={send} className="border-base-300 border-t px-3 pt-3 pb-2 sm:px-5">
      <div className="flex items-end gap-2">
        <textarea
          ref={box}
          rows={1}
          aria-label="Tu pregunta"
          aria-invalid={Boolean(problem)}
          aria-describedby={noteId}
          placeholder="Escribí tu pregunta..."
          enterKeyHint="send"
          className="textarea aria-invalid:textarea-error min-h-11 w-full resize-none py-2.25"
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <button
          type="submit"
          aria-label="Enviar"
          className="btn btn-primary btn-square"
          disabled={!canSend}
        >
          <SendHorizontal size={20} />
        </button>
      </div>
      <div id={noteId} className="mt-1.5 flex justify-between gap-3 text-muted text-xs">
        {problem ? (
          <p role="alert" className="text-error">
            {problem}
          </p>
        ) : (
          // In view even without signal, or while a reply is awaited.
          <p>No reemplaza a un médico. Emergencias: {emergencyNumber}.</p>
        )}
        <p className="tabular-nums">
          {[...text].length}/{maxChars}
        </p>
      </div>
    </form>
  );
}
