import { Bell, Users } from "lucide-react";
import type { OfferedKind } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { SwitchField } from "@/shared/ui/SwitchField";
import type { SettingsEditor } from "./api";

export function KindsCards(editor: SettingsEditor) {
  // The training reminder's switch is beside its hour.
  const kinds = editor.settings.kinds.filter(({ kind }) => kind !== "training_day");
  const switches = (isForStaff: boolean) =>
    kinds
      .filter((offered) => offered.is_for_staff === isForStaff)
      .map((offered) => <KindSwitch key={offered.kind} {...editor} {...offered} />);
  const forStaff = switches(true);
  return (
    <>
      <Card title="Qué te llega" icon={Bell}>
        <p className="mb-2 text-muted text-sm">
          Lo que apagues deja de llegarte fuera de la app. Sigue en tu lista, salvo los
          recordatorios.
        </p>
        {switches(false)}
      </Card>
      {forStaff.length > 0 && (
        <Card title="Del equipo" icon={Users}>
          {forStaff}
        </Card>
      )}
    </>
  );
}

export function KindSwitch({
  settings,
  change,
  kind,
  label,
}: SettingsEditor & Pick<OfferedKind, "kind" | "label">) {
  return (
    <SwitchField
      label={label}
      checked={!settings.preferences.turned_off.includes(kind)}
      onChange={({ target }) => change(target.checked ? { turn_on: [kind] } : { turn_off: [kind] })}
    />
  );
}
