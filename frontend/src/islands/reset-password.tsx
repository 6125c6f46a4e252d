export { ResetPassword as default } from "@/features/auth/ResetPassword";
