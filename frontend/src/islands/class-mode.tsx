export { ClassMode as default } from "@/features/class-mode/ClassMode";
