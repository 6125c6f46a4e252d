// What comes next, counting the completions that the dashboard's data does not show yet.

import { calendarDate } from "@/shared/dates";
import type { Enrollment, PickerWeek, Today } from "@/shared/generated/types";
import type { QueuedCompletion } from "@/shared/offline/queue";

export function upcoming(
  enrollment: Enrollment,
  today: Today,
  known: PickerWeek[],
  queue: QueuedCompletion[],
) {
  const queued = queue.filter(
    ({ target, delivery }) =>
      target.enrollmentId === enrollment.id &&
      target.attempt === enrollment.attempt &&
      delivery.state !== "refused",
  );
  const isQueued = (id: number) => queued.some(({ target }) => target.sessionId === id);
  const weeks = known.map((week) => ({
    ...week,
    sessions: week.sessions.map((session) => ({
      ...session,
      completed: session.completed || isQueued(session.id),
    })),
  }));

  const firstOpen = weeks.flatMap((week) => week.sessions).find(({ completed }) => !completed);
  const nextId = today.session && isQueued(today.session.id) ? firstOpen?.id : today.session?.id;
  // A copy saved on a rest day says nothing about today.
  const date = calendarDate();
  const isStale = today.date < date;
  return {
    weeks,
    nextId: nextId ?? null,
    state: isStale && today.state === "rest_day" ? "ready" : today.state,
    hasTrained:
      (today.has_trained && !isStale) ||
      queued.some(({ body }) => calendarDate(body.completed_at) === date),
  };
}
