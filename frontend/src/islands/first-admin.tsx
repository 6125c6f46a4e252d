export { FirstAdmin as default } from "@/features/auth/FirstAdmin";
