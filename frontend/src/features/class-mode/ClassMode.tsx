// Class mode: the roll, the groups, the clock and the results, for one hand and no signal.

import { ArrowLeft, ClipboardCheck, Layers, Timer, Trophy } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { useAwakePhone } from "@/shared/clock/useAwakePhone";
import type { ClassPack } from "@/shared/generated/types";
import { outboxStore } from "@/shared/offline/classes/outbox";
import { confirm } from "@/shared/ui/confirm";
import { ClockBar } from "./clock/ClockBar";
import { ClockScreen } from "./clock/ClockScreen";
import { ClockTab } from "./clock/ClockTab";
import type { Part } from "./clock/parts";
import { isOver } from "./clock/run";
import { useRun } from "./clock/useRun";
import { Problems } from "./device/Problems";
import { SendingNote } from "./device/SendingNote";
import { useSavedClass } from "./device/useSavedClass";
import { GroupsTab } from "./groups/GroupsTab";
import { ResultsTab } from "./results/ResultsTab";
import { PersonSheet } from "./roll/PersonSheet";
import { RollTab } from "./roll/RollTab";
import { WalkInDialog } from "./roll/WalkInDialog";
import { useClass } from "./useClass";
import { useSession } from "./useSession";

const TABS = [
  ["Lista", ClipboardCheck],
  ["Grupos", Layers],
  ["Reloj", Timer],
  ["Resultados", Trophy],
] as const;

export function ClassMode(first: ClassPack) {
  const taught = useClass(first);
  const { owner, pack, outbox } = taught;
  const session = useSession(pack, taught.ladder);
  const clock = useRun(owner);
  const saving = useSavedClass(pack);
  const [tab, setTab] = useState<(typeof TABS)[number][0]>(clock.run ? "Reloj" : "Lista");
  // Forty people take a slow phone a while to draw, and the tab answers the tap before that.
  const shown = useDeferredValue(tab);
  const [openKey, setOpenKey] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  useAwakePhone();

  if (clock.run && clock.isShown)
    return <ClockScreen taught={taught} session={session} clock={clock} run={clock.run} />;

  async function start(part: Part) {
    const { run } = clock;
    const title = `¿Cortar ${run?.part.title}?`;
    if (
      !run ||
      isOver(run, Date.now()) ||
      (await confirm({ title, confirmLabel: "Cortar y empezar" }))
    )
      clock.start(part);
  }

  const opened = taught.attendees.find(({ key }) => key === openKey);
  const onWalkIn = () => setAdding(true);

  return (
    <>
      <header className="sticky top-0 z-10 -mx-3 mb-2 flex items-center gap-1 border-base-300 border-b bg-base-200 py-1.5 pr-3 pl-1 sm:-mx-8 sm:px-6">
        <a href="/dashboard" aria-label="Volver al inicio" className="btn btn-ghost btn-square">
          <ArrowLeft />
        </a>
        <div className="min-w-0 flex-1">
          <h1 className="truncate font-semibold">
            {pack.class.title}{" "}
            <span className="font-normal text-muted text-sm">· {pack.class.when}</span>
          </h1>
          <SendingNote outbox={outbox} isStored={outboxStore(owner).isStored()} saving={saving} />
        </div>
      </header>
      <div className="pb-36">
        {pack.class.is_cancelled && (
          <p className="mb-3 rounded-field bg-warning/10 p-3 font-medium text-sm text-warning">
            Esta clase está cancelada.
          </p>
        )}
        {outbox && <Problems owner={owner} outbox={outbox} />}
        {shown === "Lista" && <RollTab taught={taught} onOpen={setOpenKey} onWalkIn={onWalkIn} />}
        {shown === "Grupos" && <GroupsTab taught={taught} onOpen={setOpenKey} />}
        {shown === "Reloj" && (
          <ClockTab
            title={pack.session?.title}
            session={session}
            done={clock.done}
            onStart={start}
          />
        )}
        {shown === "Resultados" && (
          <ResultsTab taught={taught} session={session} onWalkIn={onWalkIn} />
        )}
      </div>
      <div className="fixed inset-x-0 bottom-0 z-10 border-base-300 border-t bg-base-100 pb-[env(safe-area-inset-bottom)]">
        {clock.run && <ClockBar run={clock.run} onOpen={() => clock.setShown(true)} />}
        <nav aria-label="Modo clase" className="mx-auto grid max-w-xl grid-cols-4">
          {TABS.map(([name, Icon]) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab ? "page" : undefined}
              className="nav-tab cursor-pointer"
              onClick={() => {
                setTab(name);
                document.documentElement.scrollTop = 0;
              }}
            >
              <Icon /> {name}
            </button>
          ))}
        </nav>
      </div>
      {opened && (
        <PersonSheet taught={taught} attendee={opened} onClose={() => setOpenKey(undefined)} />
      )}
      {isAdding && <WalkInDialog taught={taught} onClose={() => setAdding(false)} />}
    </>
  );
}
