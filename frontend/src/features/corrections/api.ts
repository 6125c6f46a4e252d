// Reading, correcting and undoing a completion or a free workout, by its path.

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { CompletionDetail, CorrectionForm, Workout } from "@/shared/generated/types";
import { completionPath, discard, readQueue } from "@/shared/offline/queue";
import { savePages } from "@/shared/offline/save-pages";
import { viewer } from "@/shared/viewer";

export type Trained = ReturnType<typeof trainedOf>;

function trainedOf(stored: CompletionDetail | Workout) {
  const { rpe, notes } = stored;
  return "points" in stored
    ? { rpe, notes, time: stored.completed_at, points: stored.points, workout: stored.workout }
    : { rpe, notes, time: stored.performed_at, points: 0, workout: stored };
}

/** Read afresh each time, so that the form never starts from what another tab has changed. */
export function useTrained(path: string) {
  return useQuery({
    queryKey: ["trained", path],
    queryFn: ({ signal }) => api.get<CompletionDetail | Workout>(path, { signal }),
    select: trainedOf,
    gcTime: 0,
  });
}

export function useCorrections(path: string) {
  const client = useQueryClient();

  /** Points, records, streaks and the saved pages may all have changed. */
  async function refresh() {
    await client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "trained" });
    void savePages();
  }

  return {
    async correct(changes: CorrectionForm) {
      await api.patch(path, changes);
      await refresh();
    },
    async undo() {
      await api.delete(path);
      await forgetSent(path);
      await refresh();
    },
    openWorkout: () => api.put<Workout>(`${path}/workout`),
  };
}

/** This device's note of having sent it would keep the session ticked. */
async function forgetSent(path: string) {
  const queue = await readQueue(viewer()?.id ?? "").catch(() => []);
  const sent = queue.filter(
    ({ target, delivery }) => delivery.state === "sent" && completionPath(target) === path,
  );
  await Promise.allSettled(sent.map(discard));
}
