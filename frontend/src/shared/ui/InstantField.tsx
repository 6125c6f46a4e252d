import { useState } from "react";
import { instantAt, wallClock } from "@/shared/dates";
import { TextField } from "./fields";

type Props = {
  label: string;
  name: string;
  /** RFC 3339, or blank. */
  value: string;
  error?: string;
  onChange: (event: { target: { value: string } }) => void;
};

/** An instant, typed as a date and a time in the member's time zone. */
export function InstantField({ value, onChange, ...field }: Props) {
  const [initial] = useState(() => value && wallClock(value));
  const report = ({ target }: { target: HTMLInputElement }) => {
    // A half-filled control reads as blank, which would be saved as no instant at all.
    const typed = target.validity.badInput ? "incomplete" : target.value;
    onChange({ target: { value: instantAt(typed) ?? typed } });
  };
  return (
    <TextField
      type="datetime-local"
      defaultValue={initial}
      onChange={report}
      onBlur={(event) => event.target.validity.badInput && report(event)}
      {...field}
    />
  );
}
