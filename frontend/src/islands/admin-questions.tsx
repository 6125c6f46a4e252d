export { QuestionsAdmin as default } from "@/features/questions/QuestionsAdmin";
