export { SavedClasses as default } from "@/features/class-mode/device/SavedClasses";
