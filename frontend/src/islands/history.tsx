// The member's full history, points and achievements.

import { AttendanceCard } from "@/features/attendance/AttendanceCard";
import { Thread } from "@/features/comments/Thread";
import { CorrectButton } from "@/features/corrections/CorrectButton";
import { Achievements } from "@/features/history/Achievements";
import { useHistory } from "@/features/history/api";
import { HeatMap } from "@/features/history/HeatMap";
import { Ledger } from "@/features/history/Ledger";
import { Logbook } from "@/features/history/Logbook";
import { RpeChart } from "@/features/history/RpeChart";
import { WeeklyTable } from "@/features/history/WeeklyTable";
import type { FullHistory } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Tabs } from "@/shared/ui/Tabs";

const TABS = [
  { id: "sessions", label: "Sesiones" },
  { id: "classes", label: "Clases" },
  { id: "points", label: "Puntos" },
  { id: "achievements", label: "Logros" },
] as const;

export default function History(firstData: FullHistory) {
  const full = useHistory(firstData).data;
  const tab = useTabInAddress(TABS);
  return (
    <>
      <PageHeader title="Historial" subtitle="Todo lo que entrenaste y lo que ganaste." />
      <Tabs label="Historial" tabs={TABS} {...tab}>
        {tab.selected === "sessions" && (
          <div className="grid gap-5 xl:grid-cols-2">
            <HeatMap today={full.today} counts={full.sessions_per_day} />
            <RpeChart points={full.rpe} />
            <div className="col-span-full min-w-0">
              <Logbook first={full.logbook} CorrectButton={CorrectButton} Thread={Thread} />
            </div>
          </div>
        )}
        {tab.selected === "classes" && <AttendanceCard />}
        {tab.selected === "points" && (
          <div className="grid items-start gap-5 md:grid-cols-2">
            <WeeklyTable places={full.weekly_table} />
            <Ledger total={full.points} first={full.ledger} />
          </div>
        )}
        {tab.selected === "achievements" && (
          <Achievements attempts={full.attempts} badges={full.badges} />
        )}
      </Tabs>
    </>
  );
}
