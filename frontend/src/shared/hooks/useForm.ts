// A form's state: checked by the domain, then by the server, and never cleared by a failure.

import { useEffect, useRef, useState } from "react";
import { ApiError, type Fields } from "@/shared/api/client";
import { type Domain, type EditorDomain, loadDomain, loadEditorDomain } from "@/shared/domain";
import { DOUBLE_PRESS_MS } from "./useSinglePress";

/** What `form.field(name)` gives, for a component that draws some of a form's fields. */
export type FieldProps = {
  value: string;
  error?: string;
  onChange: (event: { target: { value: string } }) => void;
};

type Options<Rules, Values> = {
  initial: Values;
  /** Messages by field; none when the form is valid. */
  validate?: (domain: Rules, values: Values) => Fields;
  submit: (values: Values) => Promise<unknown>;
  /** Hears of each refusal, the domain's included, to show a toast. */
  onError?: (error: ApiError) => void;
};

type TextName<Values> = {
  [Name in keyof Values]-?: string extends Values[Name] ? Name : never;
}[keyof Values] &
  string;

export function useForm<Values extends object>(options: Options<Domain, Values>) {
  return useCheckedForm(loadDomain, options);
}

/** For the admin's screens, whose rules are in a module of their own. */
export function useEditorForm<Values extends object>(options: Options<EditorDomain, Values>) {
  return useCheckedForm(loadEditorDomain, options);
}

export function useCheckedForm<Rules, Values extends object>(
  loadRules: () => Promise<Rules>,
  { initial, validate, submit, onError }: Options<Rules, Values>,
) {
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<Fields>({});
  const [failure, setFailure] = useState<ApiError | null>(null);
  const [isSubmitting, setSubmitting] = useState(false);
  const inFlight = useRef(false);
  /** When saving last emptied it, so that a double click does not submit the blank form too. */
  const emptiedAt = useRef(-Infinity);

  const needsDomain = validate !== undefined;
  useEffect(() => {
    if (needsDomain) loadRules().catch(console.error);
  }, [needsDomain, loadRules]);

  function set<Name extends keyof Values & string>(name: Name, value: Values[Name]) {
    emptiedAt.current = -Infinity;
    setValues((previous) => ({ ...previous, [name]: value }));
    setErrors(({ [name]: _mended, ...others }) => others);
  }

  async function check() {
    // Without the WebAssembly the server still validates.
    const domain = validate && (await loadRules().catch(() => undefined));
    const fields = domain ? validate(domain, values) : {};
    const [message] = Object.values(fields);
    if (message) throw new ApiError(422, "invalid", message, fields);
  }

  async function onSubmit(event?: { preventDefault(): void }) {
    event?.preventDefault();
    if (inFlight.current || performance.now() - emptiedAt.current < DOUBLE_PRESS_MS) return;
    inFlight.current = true;
    setSubmitting(true);
    setFailure(null);
    setErrors({});
    try {
      await check();
      await submit(values);
    } catch (thrown) {
      const error = asApiError(thrown);
      setErrors(error.fields);
      setFailure(error);
      onError?.(error);
    } finally {
      inFlight.current = false;
      setSubmitting(false);
    }
  }

  const shownOnAField = Object.keys(failure?.fields ?? {}).some((name) => name in values);
  return {
    values,
    errors,
    /** The message of a failure that belongs to no field, for `<FormError>`. */
    error: shownOnAField ? undefined : failure?.message,
    isSubmitting,
    set,
    onSubmit,
    reset(next: Values = initial) {
      if (inFlight.current) emptiedAt.current = performance.now();
      setValues(next);
      setErrors({});
      setFailure(null);
    },
    /** The props of a text field: `<TextField label="Nombre" {...form.field("name")} />`. */
    field: (name: TextName<Values>) => ({
      name,
      value: (values[name] ?? "") as string,
      error: errors[name],
      onChange: (event: { target: { value: string } }) =>
        set(name, event.target.value as Values[typeof name]),
    }),
  };
}

function asApiError(thrown: unknown) {
  if (thrown instanceof ApiError) return thrown;
  console.error(thrown);
  return new ApiError(0, "unexpected", "Algo salió mal. Intentá de nuevo.");
}
