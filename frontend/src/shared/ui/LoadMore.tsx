type Props = {
  /** A paged query. */
  pages: {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    isFetchNextPageError: boolean;
    fetchNextPage: () => unknown;
  };
  label?: string;
};

export function LoadMore({ pages, label = "Cargar más" }: Props) {
  if (!pages.hasNextPage) return null;
  return (
    <button
      type="button"
      className="btn my-3 w-full"
      disabled={pages.isFetchingNextPage}
      onClick={() => pages.fetchNextPage()}
    >
      {pages.isFetchNextPageError ? "No se pudo cargar. Reintentar" : label}
    </button>
  );
}
