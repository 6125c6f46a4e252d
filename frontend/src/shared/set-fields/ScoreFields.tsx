import type { TrainedSet } from "@/shared/generated/types";
import { Stepper } from "./Stepper";

export type TypedScore = { rounds: string; reps: string };

/** One exercise with no number to reach, such as five minutes of burpees, has only repetitions. */
export function hasRounds(round: TrainedSet[]) {
  return round.length > 1 || round.some((set) => set.reps || set.seconds || set.distance_m);
}

type Props = {
  /** One set of each exercise. */
  round: TrainedSet[];
  score: TypedScore;
  onChange: (typed: Partial<TypedScore>) => void;
};

/** An AMRAP's rounds and repetitions. */
export function ScoreFields({ round, score, onChange: change }: Props) {
  const isInRounds = hasRounds(round);

  function field(name: keyof TypedScore) {
    const value = score[name];
    const onChange = (typed: string) => change({ [name]: typed });
    const onStep = (amount: number) => onChange(String(Math.max(0, (Number(value) || 0) + amount)));
    return { value, onChange, onStep, step: 1 };
  }

  return (
    <>
      {isInRounds && <Stepper label="Rondas completas" isSmall={false} {...field("rounds")} />}
      <Stepper
        label={isInRounds ? "Repeticiones extra" : "Repeticiones"}
        isSmall={isInRounds}
        {...field("reps")}
      />
    </>
  );
}
