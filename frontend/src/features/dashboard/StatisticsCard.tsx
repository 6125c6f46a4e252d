import { ChartNoAxesColumn } from "lucide-react";
import type { Statistics } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";

/** `18h 30m` */
function hoursAndMinutes(seconds: number) {
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function StatisticsCard({ statistics }: { statistics: Statistics }) {
  const figures = {
    "Días de racha": formatNumber(statistics.streak),
    Sesiones: formatNumber(statistics.sessions),
    "Puntos VALKA": formatNumber(statistics.points),
    "Programas completados": formatNumber(statistics.finished_programs),
    "Tiempo entrenado": hoursAndMinutes(statistics.training_seconds),
  };
  return (
    <Card title="Estadísticas" icon={ChartNoAxesColumn}>
      <dl className="grid grid-cols-2 gap-2">
        {Object.entries(figures).map(([label, figure]) => (
          <div
            key={label}
            className="flex flex-col-reverse justify-end gap-1 rounded-field bg-base-200 p-3 odd:last:col-span-2"
          >
            <dt className="text-muted text-xs">{label}</dt>
            <dd className="display text-4xl normal-case">{figure}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
