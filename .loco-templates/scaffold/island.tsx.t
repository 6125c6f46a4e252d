export { [[ singular.pascal ]]Admin as default } from "@/features/[[ plural.kebab ]]/[[ singular.pascal ]]Admin";
