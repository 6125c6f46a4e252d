import { useForm } from "@/shared/hooks/useForm";
import { toastError } from "@/shared/toast";
import { FormError, SubmitButton, TextField } from "@/shared/ui/fields";
import { signIn } from "./api";
import { enter } from "./enter";
import { PasswordField } from "./PasswordField";

type Props = { email: string; onEmailTyped: (email: string) => void; returnTo?: string };

export function SignIn({ email, onEmailTyped, returnTo }: Props) {
  const form = useForm({
    initial: { email, password: "" },
    validate: (domain, values) => domain.checkSignIn(values),
    async submit(values) {
      await signIn(values);
      await enter("¡Bienvenido de vuelta!", returnTo);
    },
    onError: (error) => toastError("No se pudo iniciar sesión", error),
  });

  return (
    <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
      <TextField
        label="E-mail"
        type="email"
        autoComplete="username"
        data-autofocus
        onBlur={() => onEmailTyped(form.values.email)}
        {...form.field("email")}
      />
      <PasswordField {...form.field("password")} />
      <FormError message={form.error} />
      <SubmitButton busy={form.isSubmitting}>Iniciar Sesión</SubmitButton>
    </form>
  );
}
