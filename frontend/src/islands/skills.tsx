export { SkillsScreen as default } from "@/features/ladders/SkillsScreen";
