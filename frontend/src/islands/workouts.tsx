export { WorkoutLog as default } from "@/features/workout/log/WorkoutLog";
