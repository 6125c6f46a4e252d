[% set one = singular.pascal %]
import { List, Plus } from "lucide-react";
import { useState } from "react";
import type { Managed[[ one ]], Paged } from "@/shared/generated/types";
import { Loaded } from "@/shared/ui/Loaded";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Pager } from "@/shared/ui/Pager";
import { EmptyState } from "@/shared/ui/states";
import { use[[ one ]]Page } from "./api";
import { [[ one ]]Dialog } from "./[[ one ]]Dialog";
import { [[ one ]]Item } from "./[[ one ]]Item";

export function [[ one ]]Admin(first: Paged<Managed[[ one ]]>) {
  const [page, setPage] = useState(1);
  const [dialog, setDialog] = useState<{ item?: Managed[[ one ]] }>();
  const query = use[[ one ]]Page(page, first);

  function showSaved() {
    // The newest is on the first page.
    if (!dialog?.item) setPage(1);
    setDialog(undefined);
  }

  return (
    <>
      <PageHeader title="[[ title ]]" back={{ href: "/admin", label: "Administración" }}>
        <button type="button" className="btn btn-primary" onClick={() => setDialog({})}>
          <Plus size={18} /> Agregar
        </button>
      </PageHeader>
      <Loaded query={query} failure="No se pudo cargar la lista.">
        {(paged) =>
          paged.total === 0 ? (
            <EmptyState icon={List} title="Todavía no hay nada acá" description="Tocá «Agregar» para empezar." />
          ) : (
            <>
              <ul className="panel divide-y divide-base-300 p-0 sm:p-0">
                {paged.items.map((item) => (
                  <[[ one ]]Item key={item.id} item={item} onEdit={() => setDialog({ item })} />
                ))}
              </ul>
              <Pager paged={paged} onPage={setPage} />
            </>
          )
        }
      </Loaded>
      {dialog && <[[ one ]]Dialog item={dialog.item} onSaved={showSaved} onClose={() => setDialog(undefined)} />}
    </>
  );
}
