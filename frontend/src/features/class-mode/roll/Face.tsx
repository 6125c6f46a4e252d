import { Bandage, Check, Info } from "lucide-react";
import { memo } from "react";
import { useTapGuard } from "@/shared/hooks/useTapGuard";
import type { Tap } from "@/shared/offline/classes/outbox";
import { Avatar } from "@/shared/ui/Avatar";
import { type Attendee, markOf } from "./attendees";

type Props = Omit<Attendee, "key"> & {
  id: string;
  onTap: (tap: Tap) => void;
  onOpen: (key: string) => void;
};

/** Its props change only with its own person, so a tap redraws one face. */
export const Face = memo(function Face({ id, name, member, isPresent, onTap, onOpen }: Props) {
  const { guard } = useTapGuard();
  return (
    <li className="relative grid min-w-0">
      <button
        type="button"
        aria-pressed={isPresent === true}
        className={`flex min-w-0 cursor-pointer touch-manipulation flex-col items-center gap-1.5 rounded-box border-2 px-1 pt-4 pb-2 ${isPresent ? "border-success bg-success text-success-content" : "border-base-300 bg-base-100"}`}
        onClick={() => guard(() => onTap(markOf({ name, member }, !isPresent)))}
      >
        <span className="relative">
          <Avatar name={name} photoUrl={member?.photo_url} size="lg" />
          {isPresent && (
            <span className="absolute -right-2 -bottom-1 grid size-7 place-items-center rounded-full bg-success-content text-success">
              <Check size={20} strokeWidth={3} />
            </span>
          )}
        </span>
        <span className="wrap-anywhere line-clamp-2 font-semibold text-sm leading-tight">
          {name}
        </span>
      </button>
      {member && (
        <button
          type="button"
          aria-label={member.pain ? `Ficha de ${name}: anotó un dolor` : `Ficha de ${name}`}
          className={`absolute -top-1 -right-1 grid size-11 cursor-pointer place-items-center rounded-full ${isPresent ? "text-success-content" : "text-muted"}`}
          onClick={() => onOpen(id)}
        >
          {member.pain ? <PainBadge className="size-9" /> : <Info size={18} />}
        </button>
      )}
    </li>
  );
});

export function PainBadge({ className = "size-6" }: { className?: string }) {
  return (
    <span
      role="img"
      aria-label="Anotó un dolor"
      className={`grid flex-none place-items-center rounded-full bg-error text-error-content ring-2 ring-base-100 ${className}`}
    >
      <Bandage className="size-3/5 -rotate-45" />
    </span>
  );
}
