import { Check, CircleAlert, Clock, Copy, ShieldCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { copyText } from "@/shared/clipboard";
import { formatTime } from "@/shared/dates";
import { RenderedMarkdown } from "@/shared/ui/RenderedMarkdown";
import type { Exchange, Reply } from "./conversation";

const COPIED_MS = 2000;

const STATUSES = {
  sending: { icon: Clock, label: "Enviando" },
  sent: { icon: Check, label: "Enviado" },
  error: { icon: CircleAlert, label: "Sin respuesta" },
};

export function OwnMessage({ exchange }: { exchange: Exchange }) {
  const { icon: Icon, label } = STATUSES[exchange.status];
  return (
    <article aria-label="Tu mensaje" className="flex flex-col items-end gap-1 pl-8">
      <p className="wrap-anywhere whitespace-pre-wrap rounded-box rounded-br-sm bg-primary px-4 py-2.5 text-primary-content">
        {exchange.message}
      </p>
      <p
        className={`flex items-center gap-1 text-xs ${exchange.status === "error" ? "text-error" : "text-muted"}`}
      >
        {formatTime(exchange.at)} <Icon size={14} /> <span>{label}</span>
      </p>
      {exchange.wasRedacted && (
        <p className="flex items-center gap-1 text-muted text-xs">
          <ShieldCheck size={14} /> Quitamos tus datos personales antes de guardarlo.
        </p>
      )}
    </article>
  );
}

export function AssistantMessage({ reply }: { reply: Reply }) {
  return (
    <article aria-label="Respuesta del asistente" className="flex flex-col items-start sm:pr-8">
      <RenderedMarkdown
        html={reply.html}
        className="max-w-full rounded-box rounded-bl-sm bg-base-200 px-4 py-3"
      />
      <div className="flex items-center gap-1 pl-1 text-muted text-xs">
        {formatTime(reply.at)} <CopyButton text={reply.text} />
      </div>
    </article>
  );
}

function CopyButton({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    setCopied(await copyText(text));
  }

  return (
    <button
      type="button"
      className="btn btn-ghost px-2 font-medium text-muted text-xs"
      onClick={copy}
    >
      {isCopied ? <Check size={14} /> : <Copy size={14} />}
      {isCopied ? "Copiado" : "Copiar"}
    </button>
  );
}
