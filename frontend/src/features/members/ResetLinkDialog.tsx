import { Copy } from "lucide-react";
import { copyText } from "@/shared/clipboard";
import { formatDateTime } from "@/shared/dates";
import type { ManagedMember, ResetLink } from "@/shared/generated/types";
import { toast } from "@/shared/toast";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { TextField } from "@/shared/ui/fields";

type Props = { member: ManagedMember; link: ResetLink; onClose: () => void };

export function ResetLinkDialog({ member, link, onClose }: Props) {
  async function copy() {
    if (await copyText(link.url)) toast({ title: "Enlace copiado." });
  }

  return (
    <Dialog
      title="Enlace de acceso"
      description={`Con este enlace ${member.display_name} elige una contraseña nueva. Mandáselo por privado: quien lo tenga entra a su cuenta.`}
      onClose={onClose}
      keepOnOutsideClick
    >
      <TextField
        label="Enlace"
        readOnly
        value={link.url}
        hint={`Sirve una sola vez y vence el ${formatDateTime(link.expires_at)}.`}
        onFocus={(event) => event.target.select()}
      />
      <DialogActions>
        <button type="button" className="btn btn-primary" data-autofocus onClick={copy}>
          <Copy size={18} /> Copiar enlace
        </button>
      </DialogActions>
    </Dialog>
  );
}
