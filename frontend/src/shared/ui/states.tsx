// What a screen or a card shows when it is empty, loading or has failed.

import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

type EmptyProps = {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  children?: ReactNode;
};

/** The children are its actions. */
export function EmptyState({ icon: Icon, title, description, children }: EmptyProps) {
  return (
    <div className="flex flex-col items-center px-2 py-8 text-center">
      <span className="icon-tile mb-4 size-14 rounded-full">
        <Icon size={26} />
      </span>
      <p className="font-semibold text-lg">{title}</p>
      {description && <p className="mt-1 max-w-sm text-muted text-sm">{description}</p>}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

type ErrorProps = { title?: string; description?: string; onRetry?: () => void };

export function ErrorState({ title = "Algo salió mal", description, onRetry }: ErrorProps) {
  return (
    <div role="alert">
      <EmptyState icon={TriangleAlert} title={title} description={description}>
        {onRetry && (
          <button type="button" className="btn btn-primary" onClick={() => onRetry()}>
            Reintentar
          </button>
        )}
      </EmptyState>
    </div>
  );
}

export function Spinner({ label = "Cargando..." }: { label?: string }) {
  return (
    <div role="status" className="flex flex-col items-center gap-3 py-10 text-muted text-sm">
      <span className="loading loading-spinner loading-lg text-primary" />
      {label}
    </div>
  );
}
