import { type FormEvent, useState } from "react";
import { formOf } from "@/shared/set-fields/format";
import { SetFields } from "@/shared/set-fields/SetFields";
import { describeMark } from "@/shared/sets";
import { CheckboxField, TextField } from "@/shared/ui/fields";
import type { Class } from "../useClass";
import { type Choice, TYPED } from "./choices";
import { hasSeenRecord, hasSeenStep, seenRecord, seenStep } from "./confirmations";
import type { ResultForm } from "./form";

type Props = ResultForm & {
  choice: Extract<Choice, { set: unknown }>;
  taught: Class;
  memberId: string;
};

const COUNTS = [1, 2, 3, 4, 5];

/** Equal sets of one exercise, and on a test day what they proved. */
export function SetResult({ domain, choice, taught, memberId, earlier, actions, onSave }: Props) {
  const { ladder, roll, pack, owner } = taught;
  const [typed, setTyped] = useState(() => formOf(earlier?.sets[0] ?? choice.set));
  const [count, setCount] = useState(earlier?.sets.length ?? 1);
  const [ticked, setTicked] = useState<string[]>([]);
  const set = domain.readSet(typed);

  const { step } = choice;
  const marks = typeof set === "string" ? [] : domain.findRecords([], [], [set], pack.guides);
  const proofs = [
    ...(ladder && step && !hasSeenStep(roll, memberId, ladder.id, step)
      ? [
          {
            key: "step",
            label: `Lo vi pasar «${step.name}» (${step.criterion_label})`,
            tap: () => seenStep(memberId, ladder.id, step),
          },
        ]
      : []),
    ...marks
      .filter((mark) => !hasSeenRecord(roll, memberId, mark))
      .map((mark) => ({
        key: mark.unit,
        label: `Lo vi: confirmar ${describeMark(mark.value, mark.unit)} como récord`,
        tap: () => seenRecord(memberId, mark),
      })),
    // Nobody confirms their own.
  ].filter(() => memberId !== owner.memberId);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (typeof set === "string") return onSave(set);
    const confirmations = proofs.filter(({ key }) => ticked.includes(key)).map(({ tap }) => tap());
    onSave({ sets: Array.from({ length: count }, () => set), confirmations });
  }

  return (
    <form noValidate className="grid grid-cols-1 gap-2" onSubmit={submit}>
      {choice.key === TYPED && (
        <TextField
          label="Nombre del ejercicio"
          autoComplete="off"
          value={typed.exercise}
          onChange={({ target }) => setTyped({ ...typed, exercise: target.value })}
        />
      )}
      <SetFields domain={domain} form={typed} fields={choice.fields} onChange={setTyped} />
      <fieldset aria-label="Series" className="flex min-w-0 items-center gap-1.5">
        <span aria-hidden className="mr-1 font-medium text-sm">
          Series
        </span>
        {COUNTS.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === count}
            className="btn flex-1 px-0 aria-pressed:btn-secondary"
            onClick={() => setCount(one)}
          >
            {one}
          </button>
        ))}
      </fieldset>
      <div>
        {proofs.map(({ key, label }) => (
          <CheckboxField
            key={key}
            label={label}
            checked={ticked.includes(key)}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, key] : ticked.filter((one) => one !== key))
            }
          />
        ))}
      </div>
      {actions}
    </form>
  );
}
