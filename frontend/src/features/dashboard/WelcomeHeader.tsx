import { Zap } from "lucide-react";
import type { Me } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Avatar } from "@/shared/ui/Avatar";

export function WelcomeHeader({ member }: { member: Me }) {
  const name = member.display_name || member.email;
  return (
    <header className="mb-6 flex items-center gap-4">
      <Avatar name={name} photoUrl={member.photo_url} size="lg" className="max-sm:hidden" />
      <div className="min-w-0 flex-1">
        <h1 className="display text-4xl sm:text-5xl">Hola, {name}</h1>
        <p className="mt-1 text-muted">Listo para conquistar el día</p>
      </div>
      <p
        data-testid="points"
        className="flex flex-none items-center gap-1.5 rounded-full bg-primary px-4 py-2 text-primary-content"
      >
        <Zap size={18} fill="currentColor" />
        <span className="display text-2xl">{formatNumber(member.points)}</span>{" "}
        <span className="font-bold text-xs">VALKA</span>
      </p>
    </header>
  );
}
