import { Megaphone, X } from "lucide-react";
import type { UnreadAnnouncements } from "@/shared/generated/types";
import { useSinglePress } from "@/shared/hooks/useSinglePress";
import { toastError } from "@/shared/toast";
import { useReading, useUnreadAnnouncements } from "./reading";

/** The newest unread announcement. Reading or closing it shows the one before. */
export function AnnouncementNotice({ initial }: { initial: UnreadAnnouncements }) {
  const { announcements } = useUnreadAnnouncements(initial).data;
  const reading = useReading();
  const { isBusy, press } = useSinglePress();
  const [newest] = announcements;
  if (!newest) return null;

  const close = () =>
    reading.mutateAsync(newest.id).catch((error) => toastError("No se pudo cerrar", error));
  const name = announcements.length > 1 ? `Anuncio 1 de ${announcements.length}` : "Anuncio";

  return (
    <section
      aria-label="Anuncio sin leer"
      className="flex items-center rounded-box bg-primary text-primary-content"
    >
      <a
        href={`/announcements/${newest.id}`}
        className="flex min-h-11 min-w-0 flex-1 items-center gap-3 py-2 pl-3 text-sm"
      >
        <Megaphone size={22} className="flex-none" />
        <span className="min-w-0">
          <span className="block truncate font-bold">
            {name} · {newest.audience_label}
          </span>{" "}
          <span className="wrap-anywhere line-clamp-2">{newest.excerpt}</span>
        </span>
      </a>
      <button
        type="button"
        aria-label="Marcar como leído"
        aria-disabled={isBusy}
        className="grid size-11 flex-none cursor-pointer place-items-center"
        onClick={() => press(close)}
      >
        <X size={20} />
      </button>
    </section>
  );
}
