import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { toastError } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { downloadExport } from "./api";

export function DataExport() {
  const { mutate, isPending } = useMutation({
    mutationFn: downloadExport,
    onError: (error) => toastError("No se pudieron descargar tus datos", error),
  });
  return (
    <Card title="Tus datos" icon={Download}>
      <p className="mb-4 text-muted text-sm">
        Llevate todo lo que el club guarda de vos. Los CSV se abren en cualquier planilla.
      </p>
      <div className="grid grid-cols-2 gap-2">
        <button
          type="button"
          className="btn btn-outline px-2"
          disabled={isPending}
          onClick={() => mutate("json")}
        >
          Descargar JSON
        </button>
        <button
          type="button"
          className="btn btn-outline px-2"
          disabled={isPending}
          onClick={() => mutate("csv")}
        >
          Descargar CSV
        </button>
      </div>
    </Card>
  );
}
