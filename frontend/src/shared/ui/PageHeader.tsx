import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";

type Props = {
  title: string;
  subtitle?: ReactNode;
  back?: { href: string; label: string };
  /** The screen's actions. */
  children?: ReactNode;
};

export function PageHeader({ title, subtitle, back, children }: Props) {
  return (
    <header className="mb-6">
      {back && (
        <a
          href={back.href}
          className="inline-flex min-h-11 items-center gap-2 font-medium text-muted text-sm hover:text-base-content"
        >
          <ArrowLeft size={18} /> {back.label}
        </a>
      )}
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="display text-4xl sm:text-5xl">{title}</h1>
          {subtitle && <p className="mt-2 text-muted">{subtitle}</p>}
        </div>
        {children && <div className="flex flex-wrap gap-2">{children}</div>}
      </div>
    </header>
  );
}
