import { memo } from "react";
import { describeAmount } from "@/shared/clock/words";
import type { ExerciseGuide } from "@/shared/generated/types";
import { findGuide } from "@/shared/guides";
import { Figure } from "@/shared/ui/Figure";
import type { Group } from "../groups/groups";
import { versionOf } from "../groups/versions";
import type { Work } from "./parts";

/** In the coach's words where it has no number. A time that the clock itself shows is left out. */
export function amountOf({ set, label }: Work, clockSeconds: number | null | undefined) {
  const seconds = set.seconds === clockSeconds ? null : set.seconds;
  return describeAmount({ ...set, seconds }) || (set.seconds ? "" : (label ?? ""));
}

type Props = {
  work: Work[];
  clockSeconds: number | null | undefined;
  groups: Group[];
  scaled: number[];
  guides: ExerciseGuide[];
};

/** What to do, with a line for each group where it has its own version. No tick redraws it. */
export const WorkList = memo(function WorkList({
  work,
  clockSeconds,
  groups,
  scaled,
  guides,
}: Props) {
  const lines = work.flatMap((one) =>
    scaled.includes(one.row) && groups.length > 0
      ? groups.map(({ index, step, people }) => ({
          key: `${one.row}/${index}`,
          work: versionOf(one, step, guides),
          figure: step.exercise?.figure_url,
          who: people.map(({ name }) => name.split(" ")[0]).join(", "),
        }))
      : one.set.exercise
        ? {
            key: `${one.row}`,
            work: one,
            figure: findGuide(guides, one.set.exercise)?.figure_url,
            who: "",
          }
        : [],
  );
  if (lines.length === 0) return null;
  const isAlone = lines.length === 1;
  const size = isAlone ? "text-4xl lg:text-5xl" : "text-2xl xl:text-4xl";

  return (
    <ul aria-label="Ejercicios" className="grid grid-cols-1 gap-1.5">
      {lines.map(({ key, work, figure, who }) => (
        <li key={key} className="flex items-center gap-2.5">
          {figure && <Figure src={figure} className={isAlone ? "w-28 lg:w-48" : "w-14 xl:w-24"} />}
          <div className="min-w-0 flex-1">
            <p
              className={`display flex justify-between gap-x-3 ${isAlone ? "flex-col" : ""} ${size}`}
            >
              <span className="min-w-0">{work.set.exercise}</span>{" "}
              <span
                className={`text-primary normal-case ${isAlone ? "" : "max-w-1/2 flex-none text-right"}`}
              >
                {amountOf(work, clockSeconds)}
                {work.set.reps && findGuide(guides, work.set.exercise)?.is_per_side && " por lado"}
              </span>
            </p>
            {who && <p className="text-muted text-sm max-lg:truncate lg:text-lg">{who}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
});
