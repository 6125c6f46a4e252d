import { useId } from "react";
import { formatNumber } from "@/shared/numbers";

function feelingOf(rpe: number) {
  if (rpe < 4) return "Muy suave";
  if (rpe < 6) return "Cómodo";
  if (rpe < 8) return "Exigente, con margen";
  if (rpe < 9.5) return "Muy duro";
  return "Al límite";
}

export function RpeSlider({ value, onChange }: { value: number; onChange: (rpe: number) => void }) {
  const id = useId();
  return (
    <div className="rounded-box bg-base-200 p-4 text-center">
      <label htmlFor={id} className="eyebrow">
        Esfuerzo percibido (RPE)
      </label>
      <p aria-hidden className="display mt-2 text-7xl text-primary">
        {formatNumber(value)}
      </p>
      <p aria-hidden className="font-medium">
        {feelingOf(value)}
      </p>
      <input
        id={id}
        type="range"
        min={1}
        max={10}
        step={0.5}
        value={value}
        aria-valuetext={`${formatNumber(value)}: ${feelingOf(value)}`}
        className="range range-primary range-xl mt-4 w-full"
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <p aria-hidden className="mt-1 flex justify-between px-2 text-muted text-xs">
        <span>1</span>
        <span>10</span>
      </p>
    </div>
  );
}
