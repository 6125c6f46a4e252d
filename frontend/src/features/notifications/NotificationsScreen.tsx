import { Bell, Settings } from "lucide-react";
import { useEffect } from "react";
import type { NotificationList } from "@/shared/generated/types";
import { LoadMore } from "@/shared/ui/LoadMore";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { useMarkRead, useNotifications } from "./api";
import { NotificationItem } from "./NotificationItem";

/** Opening it reads them all. Those that were new stay marked while it is open. */
export function NotificationsScreen(first: NotificationList) {
  const pages = useNotifications(first);
  const notifications = pages.data.pages.flatMap((page) => page.notifications);
  const newestUnreadId = notifications.find((it) => !it.is_read)?.id;
  // An unread one may be on a page that is not loaded.
  const lastId = newestUnreadId ?? (first.has_earlier ? notifications[0]?.id : undefined);
  const markRead = useMarkRead();
  useEffect(() => {
    if (lastId !== undefined) markRead(lastId);
  }, [lastId, markRead]);

  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader title="Notificaciones">
        <a href="/notifications/settings" className="btn">
          <Settings size={18} /> Ajustes
        </a>
      </PageHeader>
      {notifications.length === 0 ? (
        <EmptyState
          icon={Bell}
          title="No tenés notificaciones"
          description="Acá vas a ver tus recordatorios, las novedades de tus clases y lo que te escriban."
        />
      ) : (
        <>
          <ul aria-label="Notificaciones" className="panel grid grid-cols-1 gap-1 p-2">
            {notifications.map((notification) => (
              <NotificationItem key={notification.id} {...notification} />
            ))}
          </ul>
          <LoadMore pages={pages} label="Ver anteriores" />
          {!pages.hasNextPage && (
            <p className="mt-4 text-center text-muted text-sm">
              Las notificaciones se borran a los {first.kept_days} días.
            </p>
          )}
        </>
      )}
    </div>
  );
}
