import type { SignUpForm } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { site } from "@/shared/site";
import { toast, toastError } from "@/shared/toast";
import { FormError, SubmitButton, TextField } from "@/shared/ui/fields";
import { PasswordField } from "./PasswordField";

type Props = {
  email?: string;
  onEmailTyped?: (email: string) => void;
  submitLabel: string;
  submit: (form: SignUpForm) => Promise<unknown>;
};

/** The form for a new account, a member's or the first admin's. */
export function SignUp({ email = "", onEmailTyped, submitLabel, submit }: Props) {
  const form = useForm({
    initial: { display_name: "", email, password: "" },
    validate: (domain, values) => domain.checkSignUp(values, site().minPasswordLength),
    submit,
    onError(error) {
      const { password } = error.fields;
      if (password)
        toast({ title: "Contraseña Débil", description: password, variant: "destructive" });
      else toastError("No se pudo crear la cuenta", error);
    },
  });

  return (
    <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
      <TextField
        label="Nombre"
        autoComplete="name"
        data-autofocus
        {...form.field("display_name")}
      />
      <TextField
        label="E-mail"
        type="email"
        autoComplete="email"
        onBlur={() => onEmailTyped?.(form.values.email)}
        {...form.field("email")}
      />
      <PasswordField isNew {...form.field("password")} />
      <FormError message={form.error} />
      <SubmitButton busy={form.isSubmitting}>{submitLabel}</SubmitButton>
    </form>
  );
}
