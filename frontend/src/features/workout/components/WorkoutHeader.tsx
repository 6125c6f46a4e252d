import { ArrowLeft } from "lucide-react";
import { SoundButton } from "@/shared/clock/SoundButton";
import { useOnline } from "@/shared/offline/useOnline";
import { type Draft, isOpen, slotsOf } from "../draft";
import { Elapsed } from "./timers";

export function WorkoutHeader({ draft, onFinish }: { draft: Draft; onFinish: () => void }) {
  const isOnline = useOnline();
  const slots = slotsOf(draft);
  const passed = slots.filter(({ slot }) => !isOpen(slot)).length;

  return (
    <header className="mb-3">
      <div className="flex items-center gap-1">
        <a
          href="/dashboard"
          aria-label="Volver al inicio"
          className="btn btn-ghost btn-square -ml-2"
        >
          <ArrowLeft />
        </a>
        <div className="min-w-0 flex-1">
          <h1 className="truncate font-semibold">{draft.title}</h1>
          <p className="text-muted text-sm">
            <Elapsed draft={draft} /> · {passed}/{slots.length}
            {!isOnline && " · Sin señal"}
          </p>
        </div>
        <SoundButton />
        <button type="button" className="btn btn-outline" onClick={onFinish}>
          Terminar
        </button>
      </div>
      <progress
        aria-label="Avance de la sesión"
        className="progress progress-primary mt-2 block h-1.5"
        value={passed}
        max={Math.max(1, slots.length)}
      />
    </header>
  );
}
