import { Activity } from "lucide-react";
import type { RpePoint } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { LineChart } from "@/shared/ui/charts";
import { EmptyState } from "@/shared/ui/states";

export function RpeChart({ points }: { points: RpePoint[] }) {
  return (
    <Card title="Esfuerzo (RPE)" icon={Activity}>
      {points.length === 0 ? (
        <EmptyState
          icon={Activity}
          title="Todavía no hay datos"
          description="Al completar una sesión anotás tu esfuerzo, y acá ves cómo cambia."
        />
      ) : (
        <LineChart title="RPE" points={points} range={{ min: 0, max: 10 }} />
      )}
    </Card>
  );
}
