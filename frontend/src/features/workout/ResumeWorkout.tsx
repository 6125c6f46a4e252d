import { Play } from "lucide-react";
import { countOf } from "@/shared/numbers";
import { loggedSets } from "./draft";
import { useDraft } from "./hooks/useDraft";

/** Leads back to a workout that has sets logged and was not finished. */
export function ResumeWorkout({ memberId }: { memberId: string }) {
  const [draft] = useDraft(memberId);
  const logged = draft ? loggedSets(draft).length : 0;
  if (!draft || logged === 0) return null;
  return (
    <section
      aria-label="Entrenamiento en curso"
      className="panel flex flex-wrap items-center justify-between gap-3 border-primary"
    >
      <div className="min-w-0">
        <p className="eyebrow">Entrenamiento en curso</p>
        <p className="font-semibold">
          {draft.title} · {countOf(logged, "serie hecha", "series hechas")}
        </p>
      </div>
      <a
        href={`/workout?session=${draft.target.sessionId}`}
        className="btn btn-primary max-sm:w-full"
      >
        <Play size={20} /> Continuar
      </a>
    </section>
  );
}
