import { MessageCircle } from "lucide-react";
import { whatsAppUrl } from "@/shared/ui/ShareLink";

export function WhatsAppButton({ text, className = "" }: { text: string; className?: string }) {
  return (
    <a href={whatsAppUrl(text)} target="_blank" rel="noreferrer" className={`btn ${className}`}>
      <MessageCircle size={18} /> Compartir por WhatsApp
    </a>
  );
}
