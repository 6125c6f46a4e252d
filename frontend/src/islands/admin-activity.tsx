export { Activity as default } from "@/features/activity/Activity";
