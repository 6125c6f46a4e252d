import { Medal, ShieldCheck } from "lucide-react";
import type { Board } from "@/shared/generated/types";
import { LoadMore } from "@/shared/ui/LoadMore";
import { PageHeader } from "@/shared/ui/PageHeader";
import { SwitchField } from "@/shared/ui/SwitchField";
import { EmptyState } from "@/shared/ui/states";
import { useAppearance, useBoard } from "./api";
import { TableCard } from "./TableCard";

export function BoardScreen(first: Board) {
  const board = useBoard(first);
  const { appears, lacks_consent } = board.data.pages[0] ?? first;
  // A table added between two pages pushes one into both.
  const all = board.data.pages.flatMap((page) => page.tables);
  const tables = [...new Map(all.map((table) => [table.key, table])).values()];
  return (
    <>
      <PageHeader title="Pizarra" subtitle="Lo mejor del club, visto por un entrenador." />
      {lacks_consent ? (
        <div className="panel">
          <EmptyState
            icon={ShieldCheck}
            title="La pizarra espera un consentimiento"
            description="Para verla y aparecer en ella falta el de tu madre, padre o tutor. Lo que te confirmen queda igual en Habilidades y en tus PRs."
          >
            <a href="/profile/edit" className="btn btn-primary">
              Ver cómo pedirlo
            </a>
          </EmptyState>
        </div>
      ) : (
        <>
          <AppearanceSwitch appears={appears} />
          {tables.length === 0 && (
            <div className="panel">
              <EmptyState
                icon={Medal}
                title="La pizarra está en blanco"
                description="Mostrale una marca o un escalón a tu entrenador en la próxima clase, y pedile que lo confirme."
              >
                <a href="/classes" className="btn btn-primary">
                  Ver las clases
                </a>
              </EmptyState>
            </div>
          )}
          <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 2xl:grid-cols-3">
            {tables.map((table) => (
              <TableCard key={table.key} table={table} appears={appears} />
            ))}
          </div>
          <LoadMore pages={board} label="Ver más tablas" />
        </>
      )}
    </>
  );
}

function AppearanceSwitch({ appears }: { appears: boolean }) {
  const change = useAppearance();
  const isOn = change.isPending ? change.variables : appears;
  return (
    <div className="panel mb-5">
      <SwitchField
        label="Aparecer en la pizarra"
        hint={
          isOn
            ? "Los miembros ven tu nombre y lo que te confirmaron, con su fecha."
            : "Si lo activás, los miembros van a ver tu nombre y lo que te confirmaron."
        }
        checked={isOn}
        onChange={(event) => change.mutate(event.target.checked)}
      />
    </div>
  );
}
