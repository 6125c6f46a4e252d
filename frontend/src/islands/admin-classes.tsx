export { TimetableScreen as default } from "@/features/timetable/TimetableScreen";
