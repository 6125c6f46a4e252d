import type { NewEmailLink } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { navigate } from "@/shared/navigate";
import { FormError, SubmitButton } from "@/shared/ui/fields";
import { confirmNewEmail } from "./account-api";
import { LinkPage } from "./LinkPage";

export function ConfirmNewEmail({ token, email }: NewEmailLink) {
  const form = useForm({
    initial: {},
    async submit() {
      await confirmNewEmail(token);
      await navigate("/profile/edit", {
        title: "Tu e-mail quedó cambiado",
        description: `Ahora entrás con ${email}.`,
      });
    },
  });
  return (
    <LinkPage
      title="Tu nuevo e-mail"
      description="Desde que lo confirmes, vas a iniciar sesión con esta dirección."
    >
      <form className="grid gap-4" onSubmit={form.onSubmit}>
        <p className="wrap-anywhere rounded-field bg-base-200 p-4 font-semibold">{email}</p>
        <FormError message={form.error} />
        <SubmitButton busy={form.isSubmitting}>Confirmar el cambio</SubmitButton>
      </form>
    </LinkPage>
  );
}
