import type { NotificationSettings } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { useSettings } from "./api";
import { ChannelsCard } from "./ChannelsCard";
import { QuietHoursCard, ReminderCard } from "./hours";
import { KindsCards } from "./KindsCards";

export function SettingsScreen(first: NotificationSettings) {
  const editor = useSettings(first);
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader
        title="Ajustes"
        subtitle="Cada cambio se guarda solo."
        back={{ href: "/notifications", label: "Notificaciones" }}
      />
      <div className="grid grid-cols-1 gap-4">
        <ChannelsCard {...editor} />
        <ReminderCard {...editor} />
        <QuietHoursCard {...editor} />
        <KindsCards {...editor} />
      </div>
    </div>
  );
}
