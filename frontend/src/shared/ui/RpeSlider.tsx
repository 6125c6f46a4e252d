import { useId } from "react";
import { RPE } from "@/shared/generated/constants";
import { formatNumber } from "@/shared/numbers";

function feelingOf(rpe: number) {
  if (rpe < 4) return "Muy suave";
  if (rpe < 6) return "Cómodo";
  if (rpe < 8) return "Exigente, con margen";
  if (rpe < 9.5) return "Muy duro";
  return "Al límite";
}

type Props = { value: number; isCompact?: boolean; onChange: (rpe: number) => void };

export function RpeSlider({ value, isCompact, onChange }: Props) {
  const id = useId();
  return (
    <div className="rounded-box bg-base-200 px-4 py-3 text-center">
      <label htmlFor={id} className="eyebrow">
        Esfuerzo percibido (RPE)
      </label>
      <p
        aria-hidden
        className={`mt-1 flex justify-center font-medium ${isCompact ? "items-baseline gap-3" : "flex-col"}`}
      >
        <span className={`display text-primary ${isCompact ? "text-4xl" : "text-7xl"}`}>
          {formatNumber(value)}
        </span>
        {feelingOf(value)}
      </p>
      <input
        id={id}
        type="range"
        {...RPE}
        value={value}
        aria-valuetext={`${formatNumber(value)}: ${feelingOf(value)}`}
        className="range range-primary range-xl mt-2 w-full"
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <p aria-hidden className="mt-1 flex justify-between px-2 text-muted text-xs">
        <span>{RPE.min}</span>
        <span>{RPE.max}</span>
      </p>
    </div>
  );
}
