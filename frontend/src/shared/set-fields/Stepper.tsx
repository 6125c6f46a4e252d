import { Minus, Plus } from "lucide-react";
import { useId } from "react";
import { asTyped } from "./format";

type Props = {
  label: string;
  value: string;
  step: number;
  isSmall: boolean;
  placeholder?: string;
  inputMode?: "numeric" | "decimal";
  /** Given the step, or its negative. */
  onStep: (amount: number) => void;
  onChange: (value: string) => void;
  onBlur?: () => void;
};

/** A large number that is typed or stepped. */
export function Stepper({ label, step, isSmall, onStep, onChange, ...input }: Props) {
  const id = useId();
  return (
    <div className="flex items-center gap-2 rounded-box bg-base-200 p-2">
      <button
        type="button"
        aria-label={`Restar ${asTyped(step)}: ${label}`}
        className="btn size-14 bg-base-100"
        onClick={() => onStep(-step)}
      >
        <Minus />
      </button>
      <div className="min-w-0 flex-1 text-center">
        <input
          id={id}
          placeholder="–"
          inputMode="numeric"
          {...input}
          autoComplete="off"
          className={`display w-full rounded-field text-center ${isSmall ? "h-11 text-4xl" : "h-16 text-6xl"}`}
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
        onClick={() => onStep(step)}
      >
        <Plus />
      </button>
    </div>
  );
}
