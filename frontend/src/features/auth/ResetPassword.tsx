import type { LinkToken } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { site } from "@/shared/site";
import { FormError, SubmitButton } from "@/shared/ui/fields";
import { resetPassword } from "./api";
import { enter } from "./enter";
import { AskAgainButton, LinkPage } from "./LinkPage";
import { PasswordField } from "./PasswordField";

export function ResetPassword({ token }: LinkToken) {
  const form = useForm({
    initial: { password: "" },
    validate: (domain, { password }) => domain.checkPassword(password, site().minPasswordLength),
    async submit({ password }) {
      await resetPassword({ token, password });
      await enter("Tu contraseña quedó cambiada");
    },
  });

  return (
    <LinkPage title="Elegí una contraseña">
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <PasswordField label="Contraseña nueva" isNew {...form.field("password")} />
        <FormError message={form.error} />
        <SubmitButton busy={form.isSubmitting}>Guardar y entrar</SubmitButton>
        {form.errors.token && <AskAgainButton mode="forgot" />}
      </form>
    </LinkPage>
  );
}
