export { LadderAdmin as default } from "@/features/ladders/LadderAdmin";
