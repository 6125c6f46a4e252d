// The member's home. It only arranges cards; each belongs to its own feature.

import { CorrectButton } from "@/features/corrections/CorrectButton";
import { useDashboard } from "@/features/dashboard/api";
import { BadgesCard } from "@/features/dashboard/BadgesCard";
import { OfflineNote, SavedNote } from "@/features/dashboard/ConnectionNote";
import { LoadFailure } from "@/features/dashboard/LoadFailure";
import { NotEnrolled } from "@/features/dashboard/NotEnrolled";
import { QuickActionsCard } from "@/features/dashboard/QuickActionsCard";
import { RecentSessionsCard } from "@/features/dashboard/RecentSessionsCard";
import { StatisticsCard } from "@/features/dashboard/StatisticsCard";
import { useOfflineDashboard } from "@/features/dashboard/useOfflineDashboard";
import { useToday } from "@/features/dashboard/useToday";
import { WelcomeHeader } from "@/features/dashboard/WelcomeHeader";
import { EnrollmentCard } from "@/features/enrollment/EnrollmentCard";
import { FinishOffer } from "@/features/enrollment/FinishOffer";
import { StudentsCard } from "@/features/friends/StudentsCard";
import { SuggestionCard } from "@/features/ladders/SuggestionCard";
import { RecordsCard } from "@/features/records/RecordsCard";
import { SessionCard } from "@/features/sessions/SessionCard";
import { ResumeWorkout } from "@/features/workout/ResumeWorkout";
import { UnsentCompletions } from "@/features/workout/UnsentCompletions";
import type { Dashboard, DashboardCards } from "@/shared/generated/types";

export default function DashboardScreen({
  cards,
  ...firstData
}: Dashboard & { cards?: DashboardCards }) {
  const { data, error, refetch } = useDashboard(firstData);
  const { member, enrollment } = data;
  const [latest] = data.recent_completions;
  const { queue, isOnline, isSaved } = useOfflineDashboard(data);
  const today = useToday(data.today, isOnline, refetch);

  return (
    <>
      <WelcomeHeader member={member} />
      {!isOnline && <OfflineNote />}
      {isOnline && error && <LoadFailure error={error} onRetry={refetch} />}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="grid grid-cols-1 gap-5">
          <ResumeWorkout memberId={member.id} />
          <UnsentCompletions queue={queue} />
          {enrollment ? (
            <>
              {enrollment.can_finish && <FinishOffer enrollment={enrollment} onChanged={refetch} />}
              <EnrollmentCard enrollment={enrollment} today={today.weekday} onChanged={refetch} />
              <SessionCard
                key={`${enrollment.id}/${enrollment.attempt}`}
                memberId={member.id}
                queue={queue}
                enrollment={enrollment}
                today={today}
                weeks={data.weeks}
                onCompleted={refetch}
              />
            </>
          ) : (
            <NotEnrolled role={member.role} />
          )}
          {isOnline && latest && <SuggestionCard completionId={latest.id} />}
          <RecentSessionsCard completions={data.recent_completions} CorrectButton={CorrectButton} />
        </div>
        <div className="grid grid-cols-1 items-start gap-5 md:max-xl:grid-cols-2">
          <StatisticsCard statistics={data.statistics} />
          {cards && <RecordsCard initial={cards.records} />}
          {cards && (enrollment || member.role === "admin") && (
            <StudentsCard initial={cards.students} />
          )}
          <BadgesCard badges={data.badges} />
          <QuickActionsCard />
        </div>
      </div>
      {isSaved && <SavedNote />}
    </>
  );
}
