// Workout mode: a session, set by set, ending in the completion dialog.

import { CompletionDialog } from "@/features/sessions/CompletionDialog";
import { WorkoutScreen } from "@/features/workout/WorkoutScreen";
import type { Training } from "@/shared/generated/types";

export default function Workout(training: Training) {
  return (
    <WorkoutScreen
      memberId={training.member_id}
      training={training}
      CompletionDialog={CompletionDialog}
    />
  );
}
