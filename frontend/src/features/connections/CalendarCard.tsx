import { useMutation } from "@tanstack/react-query";
import { CalendarDays, Copy } from "lucide-react";
import { copyText } from "@/shared/clipboard";
import { formatDate } from "@/shared/dates";
import { toast, toastError } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { confirm } from "@/shared/ui/confirm";
import { TextField } from "@/shared/ui/fields";
import { createCalendarFeed, revokeCalendarFeed } from "./api";

const OLD_LINK_STOPS = "El enlace que tenés ahora deja de funcionar.";

type Props = { createdAt: string | null; onChanged: () => Promise<unknown> };

export function CalendarCard({ createdAt, onChanged }: Props) {
  const create = useMutation({
    mutationFn: createCalendarFeed,
    onError: (error) => toastError("No se pudo crear el enlace", error),
    onSettled: () => onChanged(),
  });
  const revoke = useMutation({
    mutationFn: revokeCalendarFeed,
    onSuccess() {
      create.reset();
      toast({ title: "Enlace desactivado" });
    },
    onError: (error) => toastError("No se pudo desactivar el enlace", error),
    onSettled: () => onChanged(),
  });
  const isBusy = create.isPending || revoke.isPending;

  async function askToCreate() {
    const question = { title: "¿Crear un enlace nuevo?", description: OLD_LINK_STOPS };
    if (!createdAt || (await confirm(question))) create.mutate();
  }

  async function askToRevoke() {
    const question = { title: "¿Desactivar el enlace?", description: OLD_LINK_STOPS };
    if (await confirm({ ...question, destructive: true })) revoke.mutate();
  }

  return (
    <Card title="Tu calendario" icon={CalendarDays}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-muted text-sm">
          Suscribite desde tu app de calendario y vas a ver tus próximas sesiones en tus días de
          entrenamiento, y las clases en las que te anotás. El enlace es privado: quien lo tenga
          puede verlas.
        </p>
        {create.data && <NewLink url={create.data.url} />}
        {createdAt && !create.data && (
          <p className="text-sm">Tenés un enlace activo desde el {formatDate(createdAt)}.</p>
        )}
        <button type="button" className="btn btn-outline" disabled={isBusy} onClick={askToCreate}>
          {createdAt ? "Crear un enlace nuevo" : "Crear enlace"}
        </button>
        {createdAt && (
          <button
            type="button"
            className="btn btn-ghost text-error"
            disabled={isBusy}
            onClick={askToRevoke}
          >
            Desactivar enlace
          </button>
        )}
      </div>
    </Card>
  );
}

function NewLink({ url }: { url: string }) {
  const webcal = url.replace(/^https?:/, "webcal:");
  const google = {
    href: `https://calendar.google.com/calendar/render?cid=${encodeURIComponent(webcal)}`,
    target: "_blank",
    rel: "noopener noreferrer",
  };
  // Android opens no `webcal:` link, and a page cannot find that out by trying.
  const isAndroid = navigator.userAgent.includes("Android");

  async function copy() {
    if (await copyText(url)) toast({ title: "Enlace copiado" });
  }

  return (
    <>
      <TextField
        label="Enlace del calendario"
        hint="Se muestra solo esta vez. Si lo perdés, creá uno nuevo."
        readOnly
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <div className="grid grid-cols-2 gap-2">
        <button type="button" className="btn" onClick={copy}>
          <Copy size={18} /> Copiar
        </button>
        <a {...(isAndroid ? google : { href: webcal })} className="btn">
          Suscribirme
        </a>
      </div>
      {isAndroid ? (
        <p className="text-muted text-sm">
          Se abre Google Calendar. Si no te ofrece agregarlo, copiá el enlace y pegalo en
          calendar.google.com desde una computadora: Otros calendarios, Desde URL.
        </p>
      ) : (
        <a {...google} className="btn btn-ghost">
          Agregar a Google Calendar
        </a>
      )}
    </>
  );
}
