import { Check } from "lucide-react";
import { lengthOf } from "@/shared/clock/phases";
import { describeAmount } from "@/shared/clock/words";
import type { Domain } from "@/shared/domain";
import type { AmrapScore } from "@/shared/generated/types";
import { compareScore, describeScore } from "@/shared/scores";
import { ScoreFields } from "@/shared/set-fields/ScoreFields";
import { FormError } from "@/shared/ui/fields";
import { ActionBar } from "../components/ActionBar";
import { type Clock, type Draft, type DraftBlock, slotsOf } from "../draft";
import { roundOf, saveScore, typeScore } from "../draft/clock";
import { useSettled } from "./useSettled";

type Props = {
  domain: Domain;
  draft: Draft;
  block: DraftBlock;
  clock: Clock;
  lastScore: AmrapScore | undefined;
  change: (change: (draft: Draft) => Draft) => void;
  guard: (action: () => void) => void;
};

export function scoreKey(domain: Domain, draft: Draft, block: DraftBlock) {
  return domain.amrapKey(lengthOf(block) / 1000, roundOf(draft, block));
}

/** Confirms an AMRAP's rounds and repetitions, which become its sets. */
export function ScoreForm({ domain, draft, block, clock, lastScore, change, guard }: Props) {
  // Its button takes the place of "+1 ronda", perhaps under a finger.
  const isSettled = useSettled();
  const round = roundOf(draft, block);
  const others = slotsOf(draft).filter(({ at }) => !block.exercises.includes(at.exercise));
  const room = Math.max(0, domain.maxSets() - others.length);
  const result = domain.readAmrap(round, clock.score.rounds, clock.score.reps, room);
  const read = typeof result === "string" ? undefined : result;

  function save() {
    if (!read) return;
    const { sets, ...numbers } = read;
    const score = { key: scoreKey(domain, draft, block), title: block.title, ...numbers };
    change((latest) => saveScore(latest, score, sets));
  }

  return (
    <form
      noValidate
      aria-label="Resultado"
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (isSettled) guard(save);
      }}
    >
      <div aria-live="polite">
        <p className="eyebrow text-primary">{block.title}</p>
        <h2 className="display mt-1 text-3xl lg:text-4xl">¿Cuánto hiciste?</h2>
        <p className="mt-1 text-muted text-sm">
          {round.map((set) => `${set.exercise} ${describeAmount(set)}`.trim()).join(" · ")}
        </p>
      </div>
      <ScoreFields
        round={round}
        score={clock.score}
        onChange={(typed) => change((latest) => typeScore(latest, typed))}
      />
      {read && read.rounds * round.length > room && (
        <p className="text-sm text-warning">
          El resultado se guarda entero, pero en el entrenamiento entran solo {room} de sus series.
        </p>
      )}
      <ActionBar>
        <FormError message={typeof result === "string" ? result : null} />
        {read && read.sets.length > 0 && (
          <p role="status" className="text-center text-sm">
            <strong>{describeScore(read)}.</strong> {compareScore(read, lastScore)}
          </p>
        )}
        <button type="submit" aria-disabled={!isSettled} className="btn btn-primary h-16 text-xl">
          <Check size={26} />{" "}
          {read?.sets.length === 0 ? "Seguir sin resultado" : "Guardar resultado"}
        </button>
      </ActionBar>
    </form>
  );
}
