import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useForm } from "@/shared/hooks/useForm";
import { navigate } from "@/shared/navigate";
import { tellOtherTabs } from "@/shared/page/logins";
import { tabStorage } from "@/shared/storage";
import { Card } from "@/shared/ui/Card";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError } from "@/shared/ui/fields";
import { deleteAccount } from "./account-api";
import { PasswordField } from "./PasswordField";

type Props = { cleanUp: () => Promise<void> };

const WARNING =
  "Se borran para siempre tu perfil, tus sesiones, puntos, PRs, objetivos, amistades y mensajes.";

/** `cleanUp` runs once the server has deleted the account. */
export function DeleteAccount({ cleanUp }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Eliminar cuenta" icon={Trash2}>
      <p className="mb-4 text-muted text-sm">{WARNING} Si querés guardarlos, descargalos antes.</p>
      <button
        type="button"
        className="btn btn-outline btn-error w-full"
        onClick={() => setOpen(true)}
      >
        Eliminar mi cuenta
      </button>
      {isOpen && <Confirmation cleanUp={cleanUp} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function Confirmation({ cleanUp, onClose }: Props & { onClose: () => void }) {
  const form = useForm({
    initial: { current_password: "" },
    async submit(values) {
      await deleteAccount(values);
      await cleanUp();
      tabStorage.remove("chat");
      tellOtherTabs("signed-out");
      await navigate("/", { title: "Tu cuenta fue eliminada" });
    },
  });
  return (
    <Dialog
      title="¿Eliminar tu cuenta?"
      description={`${WARNING} No se puede deshacer.`}
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
        <PasswordField label="Tu contraseña" data-autofocus {...form.field("current_password")} />
        <FormError message={form.error} />
        <DialogActions>
          <button type="button" className="btn" onClick={onClose}>
            Volver
          </button>
          <button type="submit" className="btn btn-error" disabled={form.isSubmitting}>
            Eliminar para siempre
          </button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
