// The member's own profile.

import { Award, LogOut, Pencil } from "lucide-react";
import { useState } from "react";
import { useAcquaintances } from "@/features/friends/api";
import { Friends } from "@/features/friends/Friends";
import { ConsentCard, lacksConsent } from "@/features/guardians/ConsentCard";
import { Achievements } from "@/features/history/Achievements";
import { Badges, isEarned } from "@/features/history/Badges";
import { OwnObjectives } from "@/features/objectives/OwnObjectives";
import { CurrentProgramCard } from "@/features/profile/CurrentProgramCard";
import { ProfileHeader } from "@/features/profile/ProfileHeader";
import { ProfileTabs } from "@/features/profile/ProfileTabs";
import { OwnRecords } from "@/features/records/OwnRecords";
import type { OwnProfileScreen, ProfileDetails } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { Card } from "@/shared/ui/Card";

const RECENT_ACHIEVEMENTS = 3;

export default function OwnProfile({
  member,
  details,
  acquaintances: initial,
  age,
}: OwnProfileScreen) {
  const { data: acquaintances } = useAcquaintances(initial);
  const requests = acquaintances.filter(
    ({ friendship }) => friendship === "request_received",
  ).length;
  const tabs = [
    { id: "summary", label: "Resumen" },
    { id: "objectives", label: "Objetivos" },
    { id: "achievements", label: "Logros" },
    { id: "records", label: "PRs" },
    {
      id: "friends",
      label: (
        <>
          Amigos{" "}
          {requests > 0 && <span className="badge badge-primary badge-xs -ml-1">{requests}</span>}
        </>
      ),
    },
  ] as const;
  const tab = useTabInAddress(tabs);
  const [hasSeenRecords, setSeenRecords] = useState(false);
  if (tab.selected === "records" && !hasSeenRecords) setSeenRecords(true);

  return (
    <>
      <ProfileHeader member={member} details={details}>
        <div className="flex flex-wrap gap-2">
          <a href="/profile/edit" className="btn btn-outline max-sm:flex-1">
            <Pencil size={18} /> Editar perfil
          </a>
          <button type="button" data-dialog="sign-out" className="btn btn-ghost">
            <LogOut size={18} /> Cerrar Sesión
          </button>
        </div>
      </ProfileHeader>
      <ProfileTabs tabs={tabs} {...tab}>
        {tab.selected === "summary" && <Summary details={details} />}
        {tab.selected === "objectives" && <OwnObjectives initial={details.objectives} />}
        {tab.selected === "achievements" && (
          <Achievements attempts={details.attempts} badges={details.badges} />
        )}
        {/* Kept mounted, so that a half-typed record survives a look at another tab. */}
        <div hidden={tab.selected !== "records"}>{hasSeenRecords && <OwnRecords />}</div>
        {tab.selected === "friends" && (
          <Friends
            acquaintances={acquaintances}
            isMinor={age.consent !== "not_needed"}
            closed={lacksConsent(age) && <ConsentCard age={age} />}
          />
        )}
      </ProfileTabs>
    </>
  );
}

function Summary({ details }: { details: ProfileDetails }) {
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <Card title="Logros recientes" icon={Award}>
        <Badges badges={details.badges.filter(isEarned).slice(0, RECENT_ACHIEVEMENTS)} />
        <a href="/history" className="btn btn-outline mt-3 w-full">
          Ver historial completo
        </a>
      </Card>
      <CurrentProgramCard program={details.current_program} />
    </div>
  );
}
