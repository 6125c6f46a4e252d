import { MessageSquareOff, SearchX } from "lucide-react";
import { useState } from "react";
import type { ManagedMember, Paged } from "@/shared/generated/types";
import { useDebounced } from "@/shared/hooks/useDebounced";
import { TextField } from "@/shared/ui/fields";
import { Loaded } from "@/shared/ui/Loaded";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Pager } from "@/shared/ui/Pager";
import { EmptyState } from "@/shared/ui/states";
import { Tabs } from "@/shared/ui/Tabs";
import { type Search, useMembers, useReviews } from "./api";
import { MemberRow } from "./MemberRow";
import { ReviewRow } from "./ReviewRow";

const TABS = [
  { id: "members", label: "Miembros" },
  { id: "reviews", label: "Reseñas" },
] as const;
const LIST = "panel divide-y divide-base-300 p-0 sm:p-0";

type ListProps = { search: Search; onPage: (page: number) => void };

export function Members(first: Paged<ManagedMember>) {
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("members");
  const [typed, setTyped] = useState("");
  const [page, setPage] = useState(1);
  const list = { search: { q: useDebounced(typed.trim()), page }, onPage: setPage };

  return (
    <>
      <PageHeader
        title="Miembros"
        subtitle="Roles, acceso a las cuentas y reseñas."
        back={{ href: "/admin", label: "Administración" }}
      />
      <TextField
        label="Buscar miembro"
        type="search"
        placeholder="Nombre o e-mail"
        className="mb-4 max-w-md"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setPage(1);
        }}
      />
      <Tabs
        label="Miembros y reseñas"
        tabs={TABS}
        selected={tab}
        onSelect={(next) => {
          setTab(next);
          setPage(1);
        }}
      >
        {tab === "members" ? <MemberList {...list} first={first} /> : <ReviewList {...list} />}
      </Tabs>
    </>
  );
}

function MemberList({ search, onPage, first }: ListProps & { first: Paged<ManagedMember> }) {
  return (
    <Loaded query={useMembers(search, first)} failure="No se pudieron cargar los miembros.">
      {(paged) =>
        paged.total === 0 ? (
          <EmptyState icon={SearchX} title={`No encontramos a "${search.q}"`} />
        ) : (
          <>
            <ul className={LIST}>
              {paged.items.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
            </ul>
            <Pager paged={paged} onPage={onPage} />
          </>
        )
      }
    </Loaded>
  );
}

function ReviewList({ search, onPage }: ListProps) {
  return (
    <Loaded query={useReviews(search)} failure="No se pudieron cargar las reseñas.">
      {(paged) =>
        paged.total === 0 ? (
          <EmptyState
            icon={MessageSquareOff}
            title={search.q ? `No hay reseñas de "${search.q}"` : "Todavía no hay reseñas"}
          />
        ) : (
          <>
            <ul className={LIST}>
              {paged.items.map((review) => (
                <ReviewRow key={review.id} review={review} />
              ))}
            </ul>
            <Pager paged={paged} onPage={onPage} />
          </>
        )
      }
    </Loaded>
  );
}
