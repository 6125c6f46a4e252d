export { Programs as default } from "@/features/program-editing/Programs";
