// One athlete, for staff.

import { BadgeCheck, Dumbbell } from "lucide-react";
import { AthletePrograms } from "@/features/assignments/AthletePrograms";
import { AttendanceCard } from "@/features/attendance/AttendanceCard";
import { ConfirmRecord } from "@/features/board/confirming/ConfirmButton";
import { TestDay } from "@/features/board/confirming/TestDay";
import { AthleteHeader } from "@/features/coaching/athletes/AthleteHeader";
import { useOverview } from "@/features/coaching/athletes/api";
import { NotesCard } from "@/features/coaching/athletes/NotesCard";
import { ProgressCards } from "@/features/coaching/athletes/ProgressCards";
import { RecordsCard } from "@/features/coaching/athletes/RecordsCard";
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
/** Confirming is a part of Progreso: a sixth tab would not fit on a phone. */
const VIEWS = [...TABS, { id: "confirm" }] as const;

export default function Athlete({ overview: first, log }: AthleteScreen) {
  const overview = useOverview(first).data;
  const { id, display_name } = overview.athlete;
  const isSelf = id === viewer()?.id;
  const view = useTabInAddress(VIEWS);
  const canConfirm = can("run_classes") && !isSelf;
  const isConfirming = canConfirm && view.selected === "confirm";
  const tab = { ...view, selected: view.selected === "confirm" ? "progress" : view.selected };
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
        {tab.selected === "progress" && !isConfirming && (
          <>
            {canConfirm && (
              <a href="#confirm" className="btn btn-outline mb-4 w-full">
                <BadgeCheck size={18} /> Confirmar marcas y escalones
              </a>
            )}
            <ProgressCards attendance={<AttendanceCard athleteId={id} />} overview={overview} />
          </>
        )}
        {isConfirming && (
          <TestDay overview={overview}>
            <RecordsCard
              athleteId={id}
              action={(record) => <ConfirmRecord athleteId={id} record={record} />}
            />
          </TestDay>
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
