import type { ComponentProps, ReactNode } from "react";

type Props = { label: string; hint?: ReactNode } & ComponentProps<"input">;

/** A setting that takes effect when it is flipped. In a form, use `CheckboxField`. */
export function SwitchField({ label, hint, className = "", ...input }: Props) {
  return (
    <label
      className={`flex min-h-11 cursor-pointer items-center justify-between gap-3 ${className}`}
    >
      <span className="text-sm">
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-muted">{hint}</span>}
      </span>
      <input type="checkbox" className="toggle toggle-primary shrink-0" {...input} />
    </label>
  );
}
