import { Play, Timer } from "lucide-react";
import { useState } from "react";
import type { Domain } from "@/shared/domain";
import { BLOCK_FORMATS } from "@/shared/generated/constants";
import { describeTime } from "@/shared/sets";
import { Card } from "@/shared/ui/Card";
import { SelectField } from "@/shared/ui/fields";
import type { Part } from "./parts";
import { type QuickTimer, quickPart } from "./quick-timer";

const FORMATS = ["intervals", "emom", "amrap"] as const;
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const SECONDS = [10, 15, 20, 30, 40, 45, 60, 90, 120, 180];

type Props = { domain: Domain; isMain: boolean; onStart: (part: Part) => void };

export function QuickTimerCard({ domain, isMain, onStart }: Props) {
  const [timer, setTimer] = useState<QuickTimer>({
    format: "intervals",
    work: 40,
    rest: 20,
    rounds: 8,
    minutes: 10,
  });

  function choice(label: string, name: Exclude<keyof QuickTimer, "format">, values: number[]) {
    const isTime = name === "work" || name === "rest";
    return (
      <SelectField
        label={label}
        value={timer[name]}
        onChange={({ target }) => setTimer({ ...timer, [name]: Number(target.value) })}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {isTime ? describeTime(value) : value}
          </option>
        ))}
      </SelectField>
    );
  }

  function start() {
    const part = quickPart(domain, timer, BLOCK_FORMATS[timer.format]);
    if (part) onStart(part);
  }

  return (
    <Card title="Reloj rápido" icon={Timer} className="mt-2">
      <div className="grid grid-cols-1 gap-3">
        <div className="join w-full">
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              aria-pressed={format === timer.format}
              className="btn join-item flex-1 px-2 aria-pressed:btn-secondary"
              onClick={() => setTimer({ ...timer, format })}
            >
              {BLOCK_FORMATS[format]}
            </button>
          ))}
        </div>
        {timer.format === "intervals" ? (
          <div className="grid grid-cols-3 gap-2">
            {choice("Trabajo", "work", SECONDS)}
            {choice("Descanso", "rest", [0, ...SECONDS])}
            {choice("Rondas", "rounds", upTo(30))}
          </div>
        ) : (
          choice("Minutos", "minutes", upTo(60))
        )}
        <button
          type="button"
          className={`btn h-14 text-lg ${isMain ? "btn-primary" : ""}`}
          onClick={start}
        >
          <Play /> Empezar el reloj
        </button>
      </div>
    </Card>
  );
}
