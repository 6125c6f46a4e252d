// Keeps the navigation's count of unread messages up to date.

export { watchUnreadCount as default } from "@/features/messages/unread-count";
