// The page's data, which may have been saved days ago, brought up to date with the queue.

import type { Training } from "@/shared/generated/types";
import {
  type CompletionTarget,
  isSameTarget,
  type QueuedCompletion,
  ticksSession,
} from "@/shared/offline/queue";

export function sessionsOf({ enrollment, sessions }: Training, queue: QueuedCompletion[]) {
  if (!enrollment) return [];
  return sessions.map((session) => {
    const target: CompletionTarget = {
      enrollmentId: enrollment.id,
      attempt: enrollment.attempt,
      sessionId: session.id,
    };
    const queued = queue.filter(
      (entry) => isSameTarget(entry.target, target) && ticksSession(entry),
    );
    return { ...session, target, queued, isDone: session.completed || queued.length > 0 };
  });
}

export function nextSession(training: Training, queue: QueuedCompletion[]) {
  const open = sessionsOf(training, queue).filter((session) => !session.isDone);
  return open.find(({ id }) => training.remaining_session_ids.includes(id));
}

/** The sets of the workouts that the page's data does not include, newest workout first. */
export function unseenWorkouts(training: Training, queue: QueuedCompletion[]) {
  const shownAsOpen = sessionsOf(training, queue).filter((session) => !session.completed);
  const isUnseen = (entry: QueuedCompletion) =>
    entry.delivery.state === "waiting" || shownAsOpen.some(({ queued }) => queued.includes(entry));
  return queue
    .filter(isUnseen)
    .map(({ body }) => body.sets ?? [])
    .reverse();
}
