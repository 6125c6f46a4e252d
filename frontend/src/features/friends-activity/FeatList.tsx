import type { ReactNode } from "react";
import type { FriendsActivity, MemberSummary } from "@/shared/generated/types";
import { LoadMore } from "@/shared/ui/LoadMore";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { useActivity } from "./api";
import { FeatCard } from "./FeatCard";

type Props = {
  viewer: MemberSummary;
  own?: boolean;
  first?: FriendsActivity;
  daysShown: number;
  empty: ReactNode;
};

export function FeatList({ viewer, own = false, first, daysShown, empty }: Props) {
  const pages = useActivity(own, first);
  if (pages.isPending) return <Spinner />;
  if (!pages.data) {
    return (
      <ErrorState
        title="No se pudo cargar la actividad"
        description={pages.error?.message}
        onRetry={pages.refetch}
      />
    );
  }
  // One whose time is corrected between two pages comes twice.
  const all = pages.data.pages.flatMap((page) => page.feats);
  const feats = [...new Map(all.map((feat) => [feat.key, feat])).values()];
  if (feats.length === 0 && !pages.hasNextPage) return empty;
  return (
    <>
      <ul className="grid grid-cols-1 gap-3">
        {feats.map((feat) => (
          <FeatCard key={feat.key} feat={feat} viewer={viewer} />
        ))}
      </ul>
      <LoadMore pages={pages} />
      {!pages.hasNextPage && (
        <p className="mt-4 text-center text-muted text-sm">
          Eso es todo lo de los últimos {daysShown} días.
        </p>
      )}
    </>
  );
}
