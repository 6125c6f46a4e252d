export { AdminLibrary as default } from "@/features/admin-library/AdminLibrary";
