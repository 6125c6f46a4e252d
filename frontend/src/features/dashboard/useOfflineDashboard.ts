// Keeps the dashboard and its offline copy in step with the queue of completions.

import { useEffect, useState } from "react";
import type { Dashboard } from "@/shared/generated/types";
import { savePages } from "@/shared/offline/save-pages";
import { useOnline } from "@/shared/offline/useOnline";
import { useQueue } from "@/shared/offline/useQueue";

export function useOfflineDashboard(dashboard: Dashboard, refetch: () => unknown) {
  const queue = useQueue(dashboard.member.id) ?? [];
  const isOnline = useOnline();
  const [isSaved, setSaved] = useState(false);

  const { enrollment, weeks } = dashboard;
  const sessions = weeks.flatMap((week) => week.sessions);
  const unseen = queue.filter(
    ({ target, delivery }) =>
      (delivery.state === "sent" || delivery.state === "conflict") &&
      target.enrollmentId === enrollment?.id &&
      target.attempt === enrollment.attempt &&
      sessions.some(({ id, completed }) => id === target.sessionId && !completed),
  ).length;
  useEffect(() => {
    if (isOnline && unseen > 0) refetch();
  }, [isOnline, unseen, refetch]);

  useEffect(() => {
    if (isOnline && !dashboard.settling) void savePages(dashboard).then(setSaved);
  }, [isOnline, dashboard]);

  return { queue, isOnline, isSaved };
}
