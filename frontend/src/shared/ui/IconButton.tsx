import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type Props = { icon: LucideIcon; label: string } & ComponentProps<"button">;

export function IconButton({ icon: Icon, label, ...button }: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="btn btn-ghost btn-square"
      {...button}
    >
      <Icon size={18} />
    </button>
  );
}
