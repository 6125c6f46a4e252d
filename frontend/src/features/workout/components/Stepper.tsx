import { Minus, Plus } from "lucide-react";
import { useId } from "react";
import { asTyped } from "../format";

type Props = {
  label: string;
  value: string;
  /** The value as the domain reads it. */
  readNumber: () => number;
  step: number;
  /** A load has decimals, and goes below zero when it is assistance. */
  isLoad?: boolean;
  onChange: (value: string) => void;
};

/** A large number that is typed or stepped. */
export function Stepper({ label, value, readNumber, step, isLoad, onChange }: Props) {
  const id = useId();
  const add = (amount: number) => {
    const sum = readNumber() + amount;
    // No load is a blank, but a blank count would log the set as just done.
    if (isLoad) onChange(sum === 0 ? "" : asTyped(Number(sum.toFixed(2))));
    else onChange(asTyped(Math.max(0, sum)));
  };
  return (
    <div className="flex items-center gap-2 rounded-box bg-base-200 p-2">
      <button
        type="button"
        aria-label={`Restar ${asTyped(step)}: ${label}`}
        className="btn size-14 bg-base-100"
        onClick={() => add(-step)}
      >
        <Minus />
      </button>
      <div className="min-w-0 flex-1 text-center">
        <input
          id={id}
          value={value}
          placeholder={isLoad ? "0" : "–"}
          inputMode={isLoad ? "decimal" : "numeric"}
          autoComplete="off"
          className={`display w-full rounded-field text-center ${isLoad ? "h-11 text-4xl" : "h-16 text-6xl"}`}
          onFocus={(event) => event.target.select()}
          onChange={(event) => onChange(event.target.value)}
        />
        <label htmlFor={id} className="eyebrow block">
          {label}
        </label>
      </div>
      <button
        type="button"
        aria-label={`Sumar ${asTyped(step)}: ${label}`}
        className="btn size-14 bg-base-100"
        onClick={() => add(step)}
      >
        <Plus />
      </button>
    </div>
  );
}
