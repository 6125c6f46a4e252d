import { formatDateTime } from "@/shared/dates";
import type { Announcement } from "@/shared/generated/types";

/** Who wrote it, when and for whom, and its words as they were typed. */
export function AnnouncementText({ announcement }: { announcement: Announcement }) {
  const { author, audience_label, created_at, text, is_withdrawn } = announcement;
  return (
    <>
      <p className="wrap-anywhere font-semibold">
        {audience_label}{" "}
        {is_withdrawn && <span className="badge badge-outline badge-sm">Retirado</span>}
      </p>
      <p className="wrap-anywhere text-muted text-sm">
        {author?.display_name ?? "El equipo del club"} ·{" "}
        <time dateTime={created_at}>{formatDateTime(created_at)}</time>
      </p>
      <p className={`wrap-anywhere mt-3 whitespace-pre-line ${is_withdrawn ? "text-muted" : ""}`}>
        {text}
      </p>
    </>
  );
}
