import { Share, SquarePlus } from "lucide-react";
import type { PushState } from "./device";

/** Why this browser cannot take pushes yet, and what to do about it. */
export function Obstacle({ state }: { state: PushState }) {
  if (state === "needs-install") return <InstallSteps />;
  if (state === "denied")
    return (
      <p className="text-sm">
        Las notificaciones están bloqueadas. Permitilas en los ajustes del navegador para este
        sitio, o en los del teléfono si instalaste la app, y volvé acá.
      </p>
    );
  if (state === "unsupported")
    return (
      <p className="text-sm">
        {window.isSecureContext
          ? "Este navegador no recibe notificaciones. Abrí la app en Chrome, Firefox, Edge o Safari al día."
          : "Para recibir notificaciones hay que abrir el sitio con https."}{" "}
        Igual las vas a ver en la campana.
      </p>
    );
  return null;
}

function InstallSteps() {
  return (
    <div className="text-sm">
      <p>En iPhone y iPad, las notificaciones llegan solo con la app instalada:</p>
      <ol className="mt-2 list-decimal space-y-1 pl-5">
        <li>
          En la barra de Safari, tocá <Share size={16} className="inline align-text-bottom" />{" "}
          <strong>Compartir</strong>. Puede estar dentro del menú «···».
        </li>
        <li>
          Elegí <SquarePlus size={16} className="inline align-text-bottom" />{" "}
          <strong>Agregar a Inicio</strong>.
        </li>
        <li>Abrí la app desde su ícono, y activalas en los ajustes de la campana.</li>
      </ol>
    </div>
  );
}
