import { MessageCircle } from "lucide-react";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { whatsAppUrl } from "@/shared/ui/ShareLink";
import { people } from "./words";

export type Cancelled = { told: number; message: string | null };

/** Offers what the members were told, for those who only read the group's chat. */
export function CancelledDialog({ told, message, onClose }: Cancelled & { onClose: () => void }) {
  return (
    <Dialog
      title="Clase cancelada"
      description={told > 0 ? `Le avisamos a ${people(told)}.` : "No quedaba nadie por avisar."}
      onClose={onClose}
    >
      {message && (
        <p className="wrap-anywhere mb-4 whitespace-pre-line rounded-field bg-base-200 p-3">
          {message}
        </p>
      )}
      <DialogActions>
        <button type="button" className="btn" onClick={onClose}>
          Listo
        </button>
        {message && <WhatsAppButton message={message} className="btn-primary" />}
      </DialogActions>
    </Dialog>
  );
}

export function WhatsAppButton({ message, className }: { message: string; className: string }) {
  return (
    <a href={whatsAppUrl(message)} target="_blank" rel="noreferrer" className={`btn ${className}`}>
      <MessageCircle size={18} /> WhatsApp
    </a>
  );
}
