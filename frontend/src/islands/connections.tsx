export { ConnectionsScreen as default } from "@/features/connections/ConnectionsScreen";
