export { ConfirmNewEmail as default } from "@/features/auth/ConfirmNewEmail";
