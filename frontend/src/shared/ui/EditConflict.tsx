import type { ReactNode } from "react";

/** Centred, so that the buttons under it are in view too. */
function reveal(notice: HTMLElement | null) {
  notice?.scrollIntoView({ block: "center" });
}

/** Says that another admin saved `subject` first. The children are their version. */
export function EditConflict({ subject, children }: { subject: string; children: ReactNode }) {
  return (
    <div ref={reveal} role="alert" className="rounded-field bg-warning/10 p-3 text-sm">
      <p className="font-semibold">
        Otra persona guardó cambios en {subject} mientras la editabas.
      </p>
      <p>Tu texto sigue acá. Si guardás, reemplaza su versión; si cancelás, queda la suya.</p>
      <details>
        <summary className="cursor-pointer py-3 font-medium">Ver su versión</summary>
        {children}
      </details>
    </div>
  );
}
