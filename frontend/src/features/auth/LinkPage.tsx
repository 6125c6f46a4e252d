// The frame of the pages that a one-time link opens.

import type { ReactNode } from "react";

export function LinkPage({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}) {
  return (
    <div className="panel mx-auto grid max-w-md gap-5 sm:mt-8">
      <div>
        <h1 className="display text-4xl">{title}</h1>
        {description && <p className="mt-2 text-muted text-sm">{description}</p>}
      </div>
      {children}
    </div>
  );
}

export function AskAgainButton({ mode }: { mode: "forgot" | "resend" }) {
  return (
    <button type="button" className="btn btn-outline" data-dialog="auth" data-mode={mode}>
      Pedir otro enlace
    </button>
  );
}
