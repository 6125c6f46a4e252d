// The whole text of one announcement. Opening it marks it read.

import { useEffect } from "react";
import { AnnouncementText } from "@/features/announcements/AnnouncementText";
import { useReading } from "@/features/announcements/reading";
import type { Announcement } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { can, viewer } from "@/shared/viewer";

export default function AnnouncementScreen(announcement: Announcement) {
  const { id, author } = announcement;
  const { mutate: markRead } = useReading();
  useEffect(() => markRead(id), [markRead, id]);

  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader title="Anuncio" back={{ href: "/dashboard", label: "Inicio" }} />
      <article className="panel">
        <AnnouncementText announcement={announcement} />
      </article>
      <div className="mt-4 flex flex-wrap gap-2">
        {author && author.id !== viewer()?.id && (
          <a href={`/messages?with=${author.id}`} className="btn btn-outline">
            Responder por mensaje
          </a>
        )}
        {can("announce") && (
          <a href="/admin/announcements" className="btn btn-ghost">
            Ver todos los anuncios
          </a>
        )}
      </div>
    </div>
  );
}
