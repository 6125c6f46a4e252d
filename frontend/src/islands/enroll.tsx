export { EnrollDialog as default } from "@/features/enrollment/EnrollDialog";
