export { FullscreenChat as default } from "@/features/chat/FullscreenChat";
