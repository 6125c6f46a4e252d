import { type FormEvent, useState } from "react";
import { describeAmount } from "@/shared/clock/words";
import type { TrainedSet } from "@/shared/generated/types";
import { ScoreFields } from "@/shared/set-fields/ScoreFields";
import type { ResultForm } from "./form";

type Props = ResultForm & { title: string; seconds: number; round: TrainedSet[] };

export function AmrapResult({ domain, title, seconds, round, earlier, actions, onSave }: Props) {
  const { rounds = 0, reps = 0 } = earlier?.score ?? {};
  const [typed, setTyped] = useState({ rounds: String(rounds), reps: String(reps) });

  function submit(event: FormEvent) {
    event.preventDefault();
    const read = domain.readAmrap(round, typed.rounds, typed.reps, domain.maxSets());
    if (typeof read === "string") return onSave(read);
    const { sets, ...numbers } = read;
    if (sets.length === 0) return onSave("Anotá al menos una ronda o una repetición.");
    onSave({ sets, score: { key: domain.amrapKey(seconds, round), title, ...numbers } });
  }

  return (
    <form noValidate className="grid grid-cols-1 gap-2" onSubmit={submit}>
      <p className="text-muted text-sm">
        {round.map((set) => `${set.exercise} ${describeAmount(set)}`.trim()).join(" · ")}
      </p>
      <ScoreFields
        round={round}
        score={typed}
        onChange={(part) => setTyped({ ...typed, ...part })}
      />
      {actions}
    </form>
  );
}
