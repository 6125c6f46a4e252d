export { EventCounts as default } from "@/features/events/EventCounts";
