export { Chat as default } from "@/features/chat/Chat";
