export { CoachScreen as default } from "@/features/coaching/CoachScreen";
