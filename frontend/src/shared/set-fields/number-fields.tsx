// A set's four numbers, each with its unit and its step.

import { useState } from "react";
import { formatClock, MINUTES_FROM } from "@/shared/sets";
import { asTyped } from "./format";
import { Stepper } from "./Stepper";

type Props = {
  value: string;
  /** The value as the domain reads it; 0 when it is blank or wrong. */
  number: number;
  isSmall: boolean;
  onChange: (value: string) => void;
};

/** Never blank, which would log the set as just done. A small field is optional, so it may be. */
function stepped({ number, isSmall }: Pick<Props, "number" | "isSmall">, amount: number) {
  const sum = Math.max(0, number + amount);
  return sum === 0 && isSmall ? "" : asTyped(sum);
}

export function RepsField(props: Props) {
  const { number, ...field } = props;
  const onStep = (amount: number) => field.onChange(stepped(props, amount));
  return <Stepper label="Repeticiones" step={1} onStep={onStep} {...field} />;
}

export function DistanceField(props: Props) {
  const { number, ...field } = props;
  return (
    <Stepper
      label={/k/i.test(field.value) ? "Distancia" : "Metros"}
      step={number <= 100 ? 10 : 50}
      onStep={(amount) => field.onChange(stepped(props, amount))}
      {...field}
    />
  );
}

/** Short times are in seconds and long ones in minutes. The unit never changes under a finger. */
export function TimeField(props: Props) {
  const { value, number, isSmall, onChange } = props;
  const [typing, setTyping] = useState<{ text: string; inMinutes: boolean }>();
  const settled = number
    ? { text: showTime(number), inMinutes: number >= MINUTES_FROM }
    : // A small one is the time of a distance.
      { text: value, inMinutes: value.includes(":") || (isSmall && value === "") };
  const { text, inMinutes } = typing ?? settled;

  function type(typed: string) {
    // A phone's number pad has no colon, so its decimal key stands in for one.
    const text = inMinutes ? typed.replace(/[.,]/g, ":") : typed;
    setTyping({ text, inMinutes });
    onChange(inMinutes ? text.replace(/^\s*(\d+):?\s*$/, "$1:00") : text);
  }

  return (
    <Stepper
      label={inMinutes ? "Minutos" : "Segundos"}
      value={text}
      step={inMinutes ? 15 : 5}
      isSmall={isSmall}
      placeholder={inMinutes ? "–:––" : "–"}
      inputMode={inMinutes ? "decimal" : "numeric"}
      onStep={(amount) => {
        setTyping(undefined);
        onChange(stepped(props, amount));
      }}
      onChange={type}
      onBlur={() => setTyping(undefined)}
    />
  );
}

function showTime(seconds: number) {
  return seconds >= MINUTES_FROM ? formatClock(seconds) : asTyped(seconds);
}

const LOAD = { step: 2.5, isSmall: true, placeholder: "0", inputMode: "decimal" } as const;

const asLoad = (kilograms: number) => asTyped(Number(kilograms.toFixed(2)) || null);

/** It goes below zero when it is help. */
export function LoadField({ value, number, onChange }: Props) {
  const onStep = (amount: number) => onChange(asLoad(number + amount));
  return <Stepper label={loadLabel(value.trim())} {...LOAD} {...{ value, onStep, onChange }} />;
}

function loadLabel(typed: string) {
  if (typed === "") return "Ayuda (−) o lastre (+)";
  return typed.startsWith("-") ? "Ayuda (kg)" : "Lastre (kg)";
}

/** An assisted exercise's load: typed with no sign, and kept negative. */
export function HelpField({ value, number, onChange }: Props) {
  const unsigned = (typed: string) => typed.replace(/^[\s+−-]+/, "");
  return (
    <Stepper
      label="Ayuda (kg)"
      {...LOAD}
      value={unsigned(value)}
      onStep={(amount) => onChange(asLoad(-Math.max(0, Math.abs(number) + amount)))}
      onChange={(typed) => onChange(unsigned(typed) && `-${unsigned(typed)}`)}
    />
  );
}
