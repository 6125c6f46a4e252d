// Labelled form controls that show their own error. Other props go to the control itself.

import { CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

type Labelled = { label: string; error?: string; hint?: ReactNode; className?: string };
type ControlProps = { id: string; "aria-invalid": boolean; "aria-describedby"?: string };

let isRevealing = false;

/** An error may be far from its form's button. Of those that appear together, the first wins. */
function reveal(error: HTMLElement | null) {
  if (isRevealing || !error?.closest("form")) return;
  isRevealing = true;
  queueMicrotask(() => {
    isRevealing = false;
    error.scrollIntoView({ block: "nearest" });
  });
}

/** Wraps any control: `<Field label="…">{(props) => <input {...props} />}</Field>`. */
export function Field({
  label,
  error,
  hint,
  className = "",
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={`flex min-w-0 flex-col gap-1.5 ${className}`}>
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      {children({
        id,
        "aria-invalid": Boolean(error),
        "aria-describedby": note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          ref={error ? reveal : undefined}
          role={error ? "alert" : undefined}
          className={`scroll-mt-36 scroll-mb-4 text-sm ${error ? "text-error" : "text-muted"}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  error,
  hint,
  className,
  ...input
}: Labelled & ComponentProps<"input">) {
  return (
    <Field {...{ label, error, hint, className }}>
      {(props) => <input className="input aria-invalid:input-error w-full" {...props} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  error,
  hint,
  className,
  ...area
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Field {...{ label, error, hint, className }}>
      {(props) => (
        <textarea
          rows={3}
          className="textarea aria-invalid:textarea-error w-full"
          {...props}
          {...area}
        />
      )}
    </Field>
  );
}

export function SelectField({
  label,
  error,
  hint,
  className,
  ...select
}: Labelled & ComponentProps<"select">) {
  return (
    <Field {...{ label, error, hint, className }}>
      {(props) => (
        <select className="select aria-invalid:select-error w-full" {...props} {...select} />
      )}
    </Field>
  );
}

export function CheckboxField({
  label,
  hint,
  className = "",
  ...input
}: Omit<Labelled, "error"> & ComponentProps<"input">) {
  return (
    <label className={`flex min-h-11 cursor-pointer items-center gap-3 ${className}`}>
      <input type="checkbox" className="checkbox checkbox-primary" {...input} />
      <span className="text-sm">
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-muted">{hint}</span>}
      </span>
    </label>
  );
}

export function FormError({ message }: { message?: string | null }) {
  if (!message) return null;
  return (
    <p
      ref={reveal}
      role="alert"
      className="flex scroll-mt-36 scroll-mb-4 gap-2 rounded-field bg-error/10 p-3 text-error text-sm"
    >
      <CircleAlert size={20} /> {message}
    </p>
  );
}

export function SubmitButton({
  busy,
  disabled,
  className = "",
  children,
  ...button
}: { busy?: boolean } & ComponentProps<"button">) {
  return (
    <button
      type="submit"
      className={`btn btn-primary ${className}`}
      disabled={busy || disabled}
      {...button}
    >
      {busy && <span className="loading loading-spinner loading-sm" />}
      {children}
    </button>
  );
}
