// The staff's composer, and what has been announced.

import { Composer } from "@/features/announcements/Composer";
import { SentList } from "@/features/announcements/SentList";
import type { AnnouncementsScreen } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";

export default function AdminAnnouncements(screen: AnnouncementsScreen) {
  return (
    <>
      <PageHeader title="Anuncios" back={{ href: "/admin", label: "Administración" }} />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <Composer {...screen} />
        <SentList first={screen.sent} />
      </div>
    </>
  );
}
