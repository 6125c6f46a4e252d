// The member's stored workouts, and correcting their sets.

import {
  type InfiniteData,
  useInfiniteQuery,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type { LoggedSet, Workout, WorkoutPage } from "@/shared/generated/types";
import { savePages } from "@/shared/offline/save-pages";

const queryKey = ["workouts"];

export function useWorkouts(firstPage: WorkoutPage) {
  const first: number | undefined = firstPage.workouts[0]?.id;
  return useInfiniteQuery({
    queryKey,
    initialPageParam: first,
    initialData: { pages: [firstPage], pageParams: [first] },
    queryFn: ({ pageParam, signal }) =>
      api.get<WorkoutPage>("/api/workouts", { query: { from: pageParam }, signal }),
    getNextPageParam: (page) => page.next,
  });
}

export const replaceSets = (workoutId: number, sets: LoggedSet[]) =>
  api.put<Workout>(`/api/workouts/${workoutId}/sets`, { sets });

export function useCorrection(workoutId: number) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (sets: LoggedSet[]) => replaceSets(workoutId, sets),
    onSuccess(corrected) {
      const replace = (page: WorkoutPage) => ({
        ...page,
        workouts: page.workouts.map((workout) =>
          workout.id === corrected.id ? corrected : workout,
        ),
      });
      client.setQueryData<InfiniteData<WorkoutPage>>(
        queryKey,
        (data) => data && { ...data, pages: data.pages.map(replace) },
      );
      // Later workouts may have gained or lost a record, and workout mode has new marks to beat.
      void client.invalidateQueries({ queryKey });
      void savePages();
    },
  });
}
