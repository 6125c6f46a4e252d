import { Smartphone } from "lucide-react";
import { PushSwitch } from "@/shared/push/PushSwitch";
import { Card } from "@/shared/ui/Card";
import { SwitchField } from "@/shared/ui/SwitchField";
import type { SettingsEditor } from "./api";

export function ChannelsCard({ settings: { preferences, can_mail }, change }: SettingsEditor) {
  return (
    <Card title="Cómo te llegan" icon={Smartphone}>
      <div className="grid grid-cols-1 gap-3">
        {preferences.by_push && <PushSwitch />}
        <SwitchField
          label="Enviar a mis dispositivos"
          hint="Apagalo para pausarlas en todos a la vez."
          checked={preferences.by_push}
          onChange={({ target }) => change({ by_push: target.checked })}
        />
        {can_mail && (
          <SwitchField
            label="Por e-mail"
            hint="A la dirección de tu cuenta."
            checked={preferences.by_mail}
            onChange={({ target }) => change({ by_mail: target.checked })}
          />
        )}
      </div>
    </Card>
  );
}
