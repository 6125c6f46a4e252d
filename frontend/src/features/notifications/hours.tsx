// The two settings that go by the member's clock.

import { AlarmClock, Moon } from "lucide-react";
import { Card } from "@/shared/ui/Card";
import { SelectField } from "@/shared/ui/fields";
import { SwitchField } from "@/shared/ui/SwitchField";
import type { SettingsEditor } from "./api";
import { KindSwitch } from "./KindsCards";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function ReminderCard(editor: SettingsEditor) {
  const { preferences, reminders_have_stopped, time_zone } = editor.settings;
  const isOn = !preferences.turned_off.includes("training_day");
  return (
    <Card title="Recordatorio" icon={AlarmClock}>
      <div className="grid grid-cols-1 gap-3">
        <KindSwitch
          {...editor}
          kind="training_day"
          label="Avisarme los días que me toca, si todavía no entrené"
        />
        {isOn && reminders_have_stopped && (
          <div className="flex items-center gap-3 rounded-field bg-base-200 p-3">
            <p className="flex-1 text-sm">
              Están en pausa porque hace un tiempo que no entrenás. Vuelven cuando entrenes.
            </p>
            <button
              type="button"
              className="btn btn-primary"
              onClick={() => editor.change({ turn_on: ["training_day"] })}
            >
              Reanudar
            </button>
          </div>
        )}
        {isOn && (
          <HourField
            {...editor}
            name="reminder_hour"
            label="Hora del recordatorio"
            hint={`En tu zona horaria: ${time_zone.replaceAll("_", " ")}.`}
          />
        )}
      </div>
    </Card>
  );
}

export function QuietHoursCard(editor: SettingsEditor) {
  const { has_quiet_hours } = editor.settings.preferences;
  return (
    <Card title="Horas de silencio" icon={Moon}>
      <SwitchField
        label="No molestar"
        hint="Lo que llegue en esas horas espera a que terminen. Llegan igual tu recordatorio de entrenar y las novedades de una clase que no pueden esperar."
        checked={has_quiet_hours}
        onChange={({ target }) => editor.change({ has_quiet_hours: target.checked })}
      />
      {has_quiet_hours && (
        <div className="mt-3 grid grid-cols-2 gap-3">
          <HourField {...editor} name="quiet_from" label="Desde" />
          <HourField {...editor} name="quiet_until" label="Hasta" />
        </div>
      )}
    </Card>
  );
}

type HourProps = SettingsEditor & {
  name: "reminder_hour" | "quiet_from" | "quiet_until";
  label: string;
  hint?: string;
};

function HourField({ settings, change, name, label, hint }: HourProps) {
  return (
    <SelectField
      label={label}
      hint={hint}
      value={settings.preferences[name]}
      onChange={({ target }) => change({ [name]: Number(target.value) })}
    >
      {HOURS.map((hour) => (
        <option key={hour} value={hour}>
          {String(hour).padStart(2, "0")}:00
        </option>
      ))}
    </SelectField>
  );
}
