import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ActivityScreen } from "@/shared/generated/types";
import { useDebounced } from "@/shared/hooks/useDebounced";
import { toastError } from "@/shared/toast";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Tabs } from "@/shared/ui/Tabs";
import { downloadCsv } from "./api";
import { Filters } from "./Filters";
import { CompletionList, EnrollmentList } from "./lists";
import { Surveys } from "./Surveys";
import { useView } from "./useView";

// On one line each, the third tab would be off a phone's screen.
const wrapping = (label: string) => <span className="whitespace-normal py-1.5">{label}</span>;

const TABS = [
  { id: "enrollments", label: wrapping("Inscripciones a Programas") },
  { id: "completions", label: wrapping("Sesiones Completadas") },
  { id: "leave-surveys", label: wrapping("Encuestas de Salida") },
] as const;

export function Activity({ programs, enrollments }: ActivityScreen) {
  const { tab, filter, page, setTab, setFilter, setPage } = useView();
  const list = { filter: useDebounced(filter), page, onPage: setPage };
  const download = useMutation({
    mutationFn: () => downloadCsv(tab, filter),
    onError: (error) => toastError("No se pudo exportar", error),
  });

  return (
    <>
      <PageHeader title="Registros de Actividad" back={{ href: "/admin", label: "Administración" }}>
        <button
          type="button"
          className="btn btn-primary"
          disabled={download.isPending}
          onClick={() => download.mutate()}
        >
          <Download size={18} /> Exportar CSV
        </button>
      </PageHeader>
      <Filters programs={programs} filter={filter} onChange={setFilter} />
      <Tabs label="Registros" tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === "enrollments" && <EnrollmentList {...list} first={enrollments} />}
        {tab === "completions" && <CompletionList {...list} />}
        {tab === "leave-surveys" && <Surveys {...list} />}
      </Tabs>
    </>
  );
}
