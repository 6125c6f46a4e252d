import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { IconButton } from "./IconButton";

/** A button that opens a list of `nav-link` actions. Choosing one, Escape or a press outside closes it. */
export function ActionMenu({
  icon,
  label,
  children,
}: {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    list.current?.scrollIntoView({ block: "nearest" });
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      "click",
      ({ target }) => {
        if (!opener.current?.contains(target as Node)) setOpen(false);
      },
      { signal },
    );
    // iOS sends no click for a tap on something that is not a control.
    addEventListener(
      "pointerdown",
      ({ target }) => {
        if (!opener.current?.parentElement?.contains(target as Node)) setOpen(false);
      },
      { signal },
    );
    addEventListener(
      "keydown",
      ({ key }) => {
        if (key !== "Escape") return;
        setOpen(false);
        opener.current?.focus();
      },
      { signal },
    );
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div className="relative">
      <IconButton
        ref={opener}
        icon={icon}
        label={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div
          ref={list}
          className="absolute right-0 z-20 w-56 scroll-mb-20 rounded-box border border-base-300 bg-base-100 p-2 shadow-2xl"
        >
          {children}
        </div>
      )}
    </div>
  );
}
