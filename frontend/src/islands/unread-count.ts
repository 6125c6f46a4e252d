// Keeps the navigation's counts of unread messages, friend requests and notifications up to date.

export { watchUnreadCount as default } from "@/shared/page/unread-count";
