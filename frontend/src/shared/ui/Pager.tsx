import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Paged } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";

type Props = { paged: Omit<Paged<unknown>, "items">; onPage: (page: number) => void };

/** The foot of a list that the server pages. */
export function Pager({ paged: { page, page_count, total }, onPage }: Props) {
  function goToPage(next: number) {
    onPage(next);
    window.scrollTo({ top: 0 });
  }

  return (
    <nav
      aria-label="Páginas"
      className="mt-4 flex items-center justify-between gap-3 text-muted text-sm"
    >
      <p aria-live="polite">
        {countOf(total, "resultado", "resultados")}
        {page_count > 1 && ` · Página ${page} de ${page_count}`}
      </p>
      {page_count > 1 && (
        <div className="flex gap-2">
          <button
            type="button"
            aria-label="Página anterior"
            className="btn btn-outline btn-square"
            disabled={page <= 1}
            onClick={() => goToPage(page - 1)}
          >
            <ChevronLeft size={20} />
          </button>
          <button
            type="button"
            aria-label="Página siguiente"
            className="btn btn-outline btn-square"
            disabled={page >= page_count}
            onClick={() => goToPage(page + 1)}
          >
            <ChevronRight size={20} />
          </button>
        </div>
      )}
    </nav>
  );
}
