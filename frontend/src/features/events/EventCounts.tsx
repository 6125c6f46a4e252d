import { ChartNoAxesColumn } from "lucide-react";
import { formatDayMonth } from "@/shared/dates";
import type { EventSeries, SiteEvent } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Card } from "@/shared/ui/Card";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { useEventReport } from "./api";

const LABELS: Record<SiteEvent, string> = {
  view_program: "Programas vistos",
  view_lesson: "Lecciones vistas",
  enroll_program: "Inscripciones",
  play_video: "Videos reproducidos",
};

export function EventCounts() {
  const { data, isPending, refetch } = useEventReport();
  return (
    <Card title="Uso del sitio" icon={ChartNoAxesColumn}>
      {isPending && <Spinner />}
      {!isPending && !data && (
        <ErrorState title="No se pudo cargar el uso del sitio." onRetry={refetch} />
      )}
      {data && (
        <>
          <p className="-mt-2 mb-4 text-muted text-sm">
            Últimos {data.days.length} días. Son totales anónimos: no se guarda quién fue.
          </p>
          <div className="grid gap-3 sm:grid-cols-2">
            {data.series.map((series) => (
              <DailyBars key={series.event} days={data.days} series={series} />
            ))}
          </div>
        </>
      )}
    </Card>
  );
}

function DailyBars({ days, series }: { days: string[]; series: EventSeries }) {
  const bars = days.map((day, index) => ({
    day: formatDayMonth(day),
    count: series.counts[index] ?? 0,
  }));
  const peak = Math.max(...series.counts);
  const spoken = bars.filter(({ count }) => count > 0).map(({ day, count }) => `${day}: ${count}`);

  return (
    <figure aria-label={LABELS[series.event]} className="rounded-field bg-base-200 p-4">
      <figcaption className="flex items-baseline justify-between gap-3">
        <span className="font-medium">{LABELS[series.event]}</span>
        <span className="display text-4xl">{formatNumber(series.total)}</span>
      </figcaption>
      <div
        role="img"
        aria-label={spoken.join(", ") || "Sin actividad"}
        className="mt-3 flex h-20 gap-0.5"
      >
        {bars.map(({ day, count }) => (
          <div
            key={day}
            title={`${day}: ${count}`}
            className="flex flex-1 items-end hover:bg-base-300"
          >
            <div
              className={`min-h-0.5 w-full rounded-t-xs ${count > 0 ? "bg-primary" : "bg-base-300"}`}
              style={{ height: `${(100 * count) / (peak || 1)}%` }}
            />
          </div>
        ))}
      </div>
      <p className="mt-2 flex justify-between text-muted text-xs">
        <span>{bars[0]?.day}</span>
        {peak > 0 && <span>Máximo: {formatNumber(peak)} en un día</span>}
        <span>Hoy</span>
      </p>
    </figure>
  );
}
