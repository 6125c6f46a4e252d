// One athlete, for staff.

import { Dumbbell } from "lucide-react";
import { AthletePrograms } from "@/features/assignments/AthletePrograms";
import { AttendanceCard } from "@/features/attendance/AttendanceCard";
import { AthleteHeader } from "@/features/coaching/athletes/AthleteHeader";
import { useOverview } from "@/features/coaching/athletes/api";
import { NotesCard } from "@/features/coaching/athletes/NotesCard";
import { ProgressCards } from "@/features/coaching/athletes/ProgressCards";
import { Thread } from "@/features/comments/Thread";
import { Safeguarding } from "@/features/guardians/Safeguarding";
import { EntryList } from "@/features/workout/log/EntryList";
import type { AthleteScreen } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { EmptyState } from "@/shared/ui/states";
import { Tabs } from "@/shared/ui/Tabs";
import { can, viewer } from "@/shared/viewer";

const TABS = [
  { id: "training", label: "Series" },
  { id: "progress", label: "Progreso" },
  { id: "programs", label: "Programa" },
  { id: "notes", label: "Notas" },
  { id: "details", label: "Ficha" },
] as const;

export default function Athlete({ overview: first, log }: AthleteScreen) {
  const overview = useOverview(first).data;
  const { id, display_name } = overview.athlete;
  const isSelf = id === viewer()?.id;
  const tab = useTabInAddress(TABS);
  return (
    <div className="mx-auto max-w-3xl">
      <AthleteHeader overview={overview} />
      <Tabs label={display_name} tabs={TABS} {...tab}>
        {/* Hidden and not removed, so that a half-written comment outlasts a look at another tab. */}
        <div hidden={tab.selected !== "training"}>
          <EntryList
            isStaff
            path={`/api/admin/athletes/${id}/entries`}
            first={log}
            drawThread={({ key, thread }) => (
              <Thread entryKey={key} athleteId={isSelf ? undefined : id} first={thread} />
            )}
            empty={<EmptyState icon={Dumbbell} title="Todavía no entrenó" />}
          />
        </div>
        {tab.selected === "progress" && (
          <ProgressCards attendance={<AttendanceCard athleteId={id} />} overview={overview} />
        )}
        {tab.selected === "programs" && <AthletePrograms memberId={id} name={display_name} />}
        {tab.selected === "notes" &&
          (isSelf ? (
            <p className="panel">Las notas del equipo sobre vos no se muestran acá.</p>
          ) : (
            <NotesCard athleteId={id} />
          ))}
        {tab.selected === "details" && (
          <div className="grid grid-cols-1 gap-4">
            <Safeguarding memberId={id} />
            <div className="flex flex-wrap gap-2">
              <a href={`/profile/${id}`} className="btn btn-outline">
                Ver su perfil
              </a>
              {can("manage_club") && (
                <a href={`/admin/audit?member_id=${id}`} className="btn btn-outline">
                  Acciones del equipo
                </a>
              )}
            </div>
          </div>
        )}
      </Tabs>
    </div>
  );
}
