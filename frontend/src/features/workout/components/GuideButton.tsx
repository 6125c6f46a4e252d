import { useEffect, useState } from "react";
import type { ExerciseGuide } from "@/shared/generated/types";
import { Figure } from "@/shared/ui/Figure";
import { GuideDialog } from "@/shared/ui/GuideDialog";
import type { Draft } from "../draft";
import { RestLeft } from "./timers";

/** A figure that never stopped would drain the battery, and keep a slow phone from answering taps. */
const MOVES_FOR_MS = 12_000;

/** The figure, which moves until the first tap and opens the explanation over the set. */
export function GuideButton({ guide, rest }: { guide: ExerciseGuide; rest: Draft["rest"] }) {
  const [isOpen, setOpen] = useState(false);
  const [restedId, setRestedId] = useState<number>();
  useEffect(() => {
    const stop = () => setRestedId(guide.id);
    const timer = setTimeout(stop, MOVES_FOR_MS);
    // As it goes down, so that the tap that brought this exercise is already past.
    addEventListener("click", stop, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("click", stop, { capture: true });
    };
  }, [guide.id]);
  const figure = restedId === guide.id ? guide.still_url : guide.figure_url;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className="w-30 flex-none cursor-pointer overflow-hidden rounded-field border border-primary/60 font-semibold text-primary text-xs hover:bg-primary/10 lg:w-44"
        onClick={() => setOpen(true)}
      >
        {figure && <Figure src={figure} className="w-full rounded-none!" />}
        <span className={`block ${figure ? "py-1" : "py-3.5"}`}>¿Cómo se hace?</span>
      </button>
      {isOpen && (
        <GuideDialog
          guide={guide}
          note={rest && <RestLeft endsAt={rest.endsAt} />}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
