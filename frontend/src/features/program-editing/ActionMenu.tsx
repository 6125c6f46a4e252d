export { ActionMenu } from "@/shared/ui/ActionMenu";
