// What friends have trained, and the applause for the member's own training.

import { Dumbbell, Users } from "lucide-react";
import { FeatList } from "@/features/friends-activity/FeatList";
import { SharingSwitch } from "@/features/friends-activity/SharingSwitch";
import type { FriendsActivityScreen } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState } from "@/shared/ui/states";
import { Tabs } from "@/shared/ui/Tabs";

// An applause's notification opens `#lo-tuyo`.
const TABS = [
  { id: "amigos", label: "Tus amigos" },
  { id: "lo-tuyo", label: "Lo tuyo" },
] as const;

export default function FriendsActivity(screen: FriendsActivityScreen) {
  const { viewer, activity, sharing, days_shown } = screen;
  const tab = useTabInAddress(TABS);
  const list = { viewer, daysShown: days_shown };
  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader title="Actividad" back={{ href: "/profile#friends", label: "Mis amigos" }} />
      <Tabs label="De quién" tabs={TABS} {...tab}>
        {tab.selected === "amigos" ? (
          <FeatList {...list} first={activity} empty={<NothingOfFriends {...screen} />} />
        ) : (
          <>
            <div className="panel mb-3">
              <SharingSwitch initial={sharing} />
            </div>
            <FeatList {...list} own empty={<NothingOwn days={days_shown} />} />
          </>
        )}
      </Tabs>
    </div>
  );
}

function NothingOfFriends({ activity, lacks_consent, days_shown }: FriendsActivityScreen) {
  const [title, description, action] = lacks_consent
    ? [
        "Falta un consentimiento",
        "Vas a poder tener amigos cuando lo dé tu madre, padre o tutor.",
        "Pedirlo",
      ]
    : activity.has_friends
      ? [
          "Todavía no hay novedades",
          `Acá aparece lo que tus amigos entrenaron en los últimos ${days_shown} días.`,
          "Buscar más amigos",
        ]
      : [
          "Todavía no tenés amigos",
          "Agregá a quienes entrenan con vos para ver sus sesiones y aplaudirlas.",
          "Buscar amigos",
        ];
  return (
    <EmptyState icon={Users} title={title} description={description}>
      <a href="/profile#friends" className="btn btn-primary">
        {action}
      </a>
    </EmptyState>
  );
}

function NothingOwn({ days }: { days: number }) {
  return (
    <EmptyState
      icon={Dumbbell}
      title={`Nada en los últimos ${days} días`}
      description="Cuando entrenes, acá vas a ver quién te aplaudió."
    >
      <a href="/dashboard" className="btn btn-primary">
        Ir a entrenar
      </a>
    </EmptyState>
  );
}
