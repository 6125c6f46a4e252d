// The member's home. It only arranges cards; each belongs to its own feature.

import { useState } from "react";
import { CorrectButton } from "@/features/corrections/CorrectButton";
import { useDashboard } from "@/features/dashboard/api";
import { BadgesCard } from "@/features/dashboard/BadgesCard";
import { OfflineNote, ReviewNote, SavedNote } from "@/features/dashboard/ConnectionNote";
import { LoadFailure } from "@/features/dashboard/LoadFailure";
import { NotEnrolled } from "@/features/dashboard/NotEnrolled";
import { QuickActionsCard } from "@/features/dashboard/QuickActionsCard";
import { RecentSessionsCard } from "@/features/dashboard/RecentSessionsCard";
import { StatisticsCard } from "@/features/dashboard/StatisticsCard";
import { useOfflineDashboard } from "@/features/dashboard/useOfflineDashboard";
import { useToday } from "@/features/dashboard/useToday";
import { WeekStrip } from "@/features/dashboard/WeekStrip";
import { WelcomeHeader } from "@/features/dashboard/WelcomeHeader";
import { EnrollmentCard } from "@/features/enrollment/EnrollmentCard";
import { FinishOffer } from "@/features/enrollment/FinishOffer";
import { RecordsCard } from "@/features/records/RecordsCard";
import { SessionCard } from "@/features/sessions/SessionCard";
import { ResumeWorkout } from "@/features/workout/ResumeWorkout";
import { UnsentCompletions } from "@/features/workout/UnsentCompletions";
import type { Dashboard, DashboardCards } from "@/shared/generated/types";
import { later } from "@/shared/ui/later";
import { can } from "@/shared/viewer";

const AgeAndConsent = later(
  async () => (await import("@/features/guardians/AgeAndConsent")).AgeAndConsent,
);
const AnnouncementNotice = later(
  async () => (await import("@/features/announcements/AnnouncementNotice")).AnnouncementNotice,
);
const AssignedPrograms = later(
  async () => (await import("@/features/assignments/AssignedPrograms")).AssignedPrograms,
);
const CommentsNotice = later(
  async () => (await import("@/features/comments/CommentsNotice")).CommentsNotice,
);
const NextClassCard = later(
  async () => (await import("@/features/classes/NextClassCard")).NextClassCard,
);
const HeldClasses = later(
  async () => (await import("@/features/class-mode/device/HeldClasses")).HeldClasses,
);
const NextStepCard = later(
  async () => (await import("@/features/ladders/NextStepCard")).NextStepCard,
);
const PushInvitation = later(
  async () => (await import("@/shared/push/PushInvitation")).PushInvitation,
);
const StudentsCard = later(
  async () => (await import("@/features/friends/StudentsCard")).StudentsCard,
);
const SuggestionCard = later(
  async () => (await import("@/features/ladders/SuggestionCard")).SuggestionCard,
);

export default function DashboardScreen({
  cards,
  ...firstData
}: Dashboard & { cards?: DashboardCards }) {
  const { data, error, refetch } = useDashboard(firstData);
  const { member, enrollment } = data;
  const [latest] = data.recent_completions;
  const { queue, isOnline, isSaved } = useOfflineDashboard(data);
  const today = useToday(data.today, isOnline, refetch);
  const [hasJustTrained, setJustTrained] = useState(false);
  const isActive = enrollment !== null && !enrollment.is_completed;
  const week = (
    <WeekStrip today={today} planned={isActive ? enrollment.training_days : []} queue={queue} />
  );
  const assigned = isOnline && <AssignedPrograms />;

  // On a phone the three groups follow each other, and today's session is on the first screen.
  return (
    <>
      <WelcomeHeader member={member} />
      {!isOnline && <OfflineNote />}
      {isOnline && error && <LoadFailure error={error} onRetry={refetch} />}
      <ReviewNote queue={queue} href="#unsent" />
      <div className="grid grid-cols-1 items-start gap-3 sm:gap-4 xl:grid-cols-[minmax(0,1fr)_22rem] xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-[inherit]">
          <ResumeWorkout memberId={member.id} />
          {can("run_classes", member.role) && <HeldClasses memberId={member.id} />}
          {isOnline && cards?.unread_announcements && (
            <AnnouncementNotice initial={cards.unread_announcements} />
          )}
          {isOnline && <CommentsNotice />}
          {enrollment?.can_finish && <FinishOffer enrollment={enrollment} onChanged={refetch} />}
          {!isActive && assigned}
          {enrollment ? (
            <SessionCard
              key={`${enrollment.id}/${enrollment.attempt}`}
              memberId={member.id}
              queue={queue}
              enrollment={enrollment}
              today={today}
              weeks={data.weeks}
              onCompleted={() => {
                setJustTrained(true);
                return refetch();
              }}
            />
          ) : (
            <NotEnrolled role={member.role} />
          )}
          {hasJustTrained && <PushInvitation />}
          {cards?.next_classes && <NextClassCard first={cards.next_classes} />}
          {isActive && assigned}
          {isOnline && <AgeAndConsent />}
          <div id="unsent" className="grid grid-cols-1 gap-[inherit] empty:hidden">
            <UnsentCompletions queue={queue} />
          </div>
        </div>
        <div className="grid grid-cols-1 gap-[inherit] md:max-xl:grid-cols-2 xl:row-span-2">
          {enrollment && (
            <EnrollmentCard enrollment={enrollment} onChanged={refetch}>
              {isActive && week}
            </EnrollmentCard>
          )}
          {isOnline && <NextStepCard />}
          <StatisticsCard statistics={data.statistics}>{!isActive && week}</StatisticsCard>
          {isOnline && latest && <SuggestionCard completionId={latest.id} />}
          {cards && <RecordsCard initial={cards.records} />}
          <BadgesCard badges={data.badges} />
          {cards && (enrollment || can("see_athletes", member.role)) && (
            <StudentsCard initial={cards.students} />
          )}
        </div>
        <div className="grid grid-cols-1 gap-[inherit]">
          <RecentSessionsCard completions={data.recent_completions} CorrectButton={CorrectButton} />
          <QuickActionsCard />
        </div>
      </div>
      {isSaved && <SavedNote />}
    </>
  );
}
