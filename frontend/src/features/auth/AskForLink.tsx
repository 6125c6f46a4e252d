import { useForm } from "@/shared/hooks/useForm";
import { site } from "@/shared/site";
import { FormError, SubmitButton, TextField } from "@/shared/ui/fields";

type Props = { email: string; submit: (email: string) => Promise<unknown> };

/** Asks for a mailed link: to reset the password, or to confirm the address. */
export function AskForLink({ email, submit }: Props) {
  const form = useForm({
    initial: { email },
    validate: (domain, values) => domain.checkEmail(values.email),
    submit: (values) => submit(values.email),
  });

  if (!site().mailEnabled) {
    return (
      <p className="rounded-field bg-base-200 p-4">
        Este club no envía e-mails. Pedile a un administrador un enlace para elegir una contraseña
        nueva.
      </p>
    );
  }
  return (
    <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
      <TextField
        label="E-mail"
        type="email"
        autoComplete="username"
        data-autofocus
        {...form.field("email")}
      />
      <FormError message={form.error} />
      <SubmitButton busy={form.isSubmitting}>Enviar enlace</SubmitButton>
    </form>
  );
}
