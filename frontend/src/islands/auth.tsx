export { AuthDialog as default } from "@/features/auth/AuthDialog";
