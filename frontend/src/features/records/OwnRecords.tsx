import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import type { PersonalRecord } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { confirm } from "@/shared/ui/confirm";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { useDeleteRecord, useOwnConfirmations, useRecordSeries } from "./api";
import { RecordBoard } from "./RecordBoard";
import { RecordEditor } from "./RecordEditor";

const describe = (record: PersonalRecord) =>
  `${record.type}, ${formatNumber(record.value)} ${record.unit}`;

export function OwnRecords() {
  const { data: series = [], isPending, isLoadingError, refetch } = useRecordSeries();
  const confirmed = useOwnConfirmations(series.length > 0).data?.records;
  const [editing, setEditing] = useState<PersonalRecord>();
  const deletion = useDeleteRecord();

  async function remove(record: PersonalRecord) {
    const question = {
      title: "¿Eliminar PR?",
      description: describe(record),
      confirmLabel: "Eliminar",
      destructive: true,
    };
    if (!(await confirm(question))) return;
    if (editing?.id === record.id) setEditing(undefined);
    deletion.mutate(record.id);
  }

  const actions = (record: PersonalRecord) =>
    record.workout_id !== null ? (
      <a
        href={`/workouts?from=${record.workout_id}`}
        aria-label={`Ver el entrenamiento de ${describe(record)}`}
        className="btn btn-ghost btn-sm w-22 px-0"
      >
        Ver series
      </a>
    ) : (
      <div className="flex">
        <button
          type="button"
          aria-label={`Editar ${describe(record)}`}
          className="btn btn-ghost btn-circle"
          onClick={() => setEditing(record)}
        >
          <Pencil size={18} />
        </button>
        <button
          type="button"
          aria-label={`Eliminar ${describe(record)}`}
          className="btn btn-ghost btn-circle"
          onClick={() => remove(record)}
        >
          <Trash2 size={18} />
        </button>
      </div>
    );

  return (
    <div className="grid items-start gap-5 md:grid-cols-[20rem_1fr]">
      <RecordEditor
        key={editing?.id}
        record={editing}
        knownExercises={[...new Set(series.map(({ best }) => best.type))]}
        onDone={() => setEditing(undefined)}
      />
      {isPending ? (
        <Spinner />
      ) : isLoadingError ? (
        <ErrorState description="No pudimos cargar tus PRs." onRetry={() => void refetch()} />
      ) : (
        <RecordBoard series={series} actions={actions} confirmed={confirmed} />
      )}
    </div>
  );
}
