import { Megaphone } from "lucide-react";
import type { SentAnnouncement, SentAnnouncements } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { confirm } from "@/shared/ui/confirm";
import { LoadMore } from "@/shared/ui/LoadMore";
import { EmptyState } from "@/shared/ui/states";
import { AnnouncementText } from "./AnnouncementText";
import { useSentAnnouncements, useWithdrawal } from "./api";
import { WhatsAppButton } from "./WhatsAppButton";

export function SentList({ first }: { first: SentAnnouncements }) {
  const pages = useSentAnnouncements(first);
  const announcements = pages.data.pages.flatMap((page) => page.announcements);
  return (
    <Card title="Enviados" icon={Megaphone}>
      {announcements.length === 0 && (
        <EmptyState icon={Megaphone} title="Todavía no se envió ningún anuncio" />
      )}
      <ul className="divide-y divide-base-300">
        {announcements.map((announcement) => (
          <li key={announcement.id} className="py-4 first:pt-0 last:pb-0">
            <AnnouncementText announcement={announcement} />
            {!announcement.is_withdrawn && <Actions announcement={announcement} />}
          </li>
        ))}
      </ul>
      <LoadMore pages={pages} />
    </Card>
  );
}

function Actions({ announcement }: { announcement: SentAnnouncement }) {
  const withdrawal = useWithdrawal();
  const told = countOf(announcement.recipients_count, "persona", "personas");

  async function withdraw() {
    const isSure = await confirm({
      title: "¿Retirar este anuncio?",
      description:
        "Desaparece de la aplicación y no le llega a nadie más. Lo que ya llegó a un celular, a un correo o a WhatsApp no se borra.",
      confirmLabel: "Retirar",
      destructive: true,
    });
    if (isSure) withdrawal.mutate(announcement.id);
  }

  return (
    <>
      <p className="mt-2 text-muted text-sm">
        {announcement.is_sending ? `Enviando: ${told} hasta ahora` : `Enviado a ${told}`}
      </p>
      <div className="mt-2 flex flex-wrap gap-1">
        <WhatsAppButton text={announcement.text} className="px-3" />
        <button
          type="button"
          className="btn btn-ghost px-3"
          disabled={withdrawal.isPending}
          onClick={withdraw}
        >
          Retirar
        </button>
      </div>
    </>
  );
}
