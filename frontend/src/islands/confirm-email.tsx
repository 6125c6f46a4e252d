export { ConfirmEmail as default } from "@/features/auth/ConfirmEmail";
