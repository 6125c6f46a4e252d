export { LeaveDialog as default } from "@/features/enrollment/LeaveDialog";
