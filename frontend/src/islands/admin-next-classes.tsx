export { NextClassesCard as default } from "@/features/timetable/NextClassesCard";
