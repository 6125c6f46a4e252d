export { SettingsScreen as default } from "@/features/notifications/SettingsScreen";
