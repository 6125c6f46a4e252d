import { AtSign } from "lucide-react";
import { useState } from "react";
import { useForm } from "@/shared/hooks/useForm";
import { toast } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { FormError, TextField } from "@/shared/ui/fields";
import { changeEmail } from "./account-api";
import { PasswordField } from "./PasswordField";

export function ChangeEmail({ current }: { current: string }) {
  const [shown, setShown] = useState(current);
  const form = useForm({
    initial: { email: "", current_password: "" },
    validate: (domain, { email }) => domain.checkEmail(email),
    async submit(values) {
      const { confirmation_required } = await changeEmail(values);
      form.reset();
      if (confirmation_required) {
        toast({
          title: "Revisa tu email",
          description: `El cambio se hace cuando abras el enlace que enviamos a ${values.email}.`,
        });
      } else {
        setShown(values.email);
        toast({ title: "Tu e-mail quedó cambiado" });
      }
    },
  });
  return (
    <Card title="E-mail" icon={AtSign}>
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        <p className="wrap-anywhere text-muted text-sm">Ahora usás {shown}.</p>
        <TextField
          label="E-mail nuevo"
          type="email"
          autoComplete="email"
          {...form.field("email")}
        />
        <PasswordField label="Tu contraseña" {...form.field("current_password")} />
        <FormError message={form.error} />
        <button type="submit" className="btn btn-outline" disabled={form.isSubmitting}>
          Cambiar e-mail
        </button>
      </form>
    </Card>
  );
}
