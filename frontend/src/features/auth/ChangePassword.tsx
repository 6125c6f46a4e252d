import { KeyRound } from "lucide-react";
import { useForm } from "@/shared/hooks/useForm";
import { restartPush } from "@/shared/push/start";
import { site } from "@/shared/site";
import { toast } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { FormError } from "@/shared/ui/fields";
import { changePassword } from "./account-api";
import { PasswordField } from "./PasswordField";

export function ChangePassword() {
  const form = useForm({
    initial: { current_password: "", password: "" },
    validate: (domain, { password }) => domain.checkPassword(password, site().minPasswordLength),
    async submit(values) {
      await changePassword(values);
      restartPush();
      form.reset();
      toast({
        title: "Tu contraseña quedó cambiada",
        description: "Cerramos tu sesión en los demás dispositivos.",
      });
    },
  });
  return (
    <Card title="Contraseña" icon={KeyRound}>
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        <PasswordField label="Contraseña actual" {...form.field("current_password")} />
        <PasswordField label="Contraseña nueva" isNew {...form.field("password")} />
        <FormError message={form.error} />
        <button type="submit" className="btn btn-outline" disabled={form.isSubmitting}>
          Cambiar contraseña
        </button>
      </form>
    </Card>
  );
}
