export { ProgramEditor as default } from "@/features/program-editing/ProgramEditor";
