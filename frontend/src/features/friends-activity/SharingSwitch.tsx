import type { ActivitySharing } from "@/shared/generated/types";
import { Loaded } from "@/shared/ui/Loaded";
import { useSharing } from "./api";

/** Saves as soon as it is pressed. */
export function SharingSwitch({ initial }: { initial?: ActivitySharing }) {
  const { sharing, change } = useSharing(initial);
  return (
    <Loaded query={sharing} failure="No se pudo cargar esta opción">
      {({ is_shared }) => (
        <label className="flex min-h-11 cursor-pointer items-center gap-3">
          <span className="min-w-0 flex-1 text-sm">
            <span className="font-medium">Mostrar mi actividad a mis amigos</span>
            <span className="block text-muted">
              {is_shared
                ? "Ven tus sesiones, PRs y escalones, y pueden aplaudirlos. Nunca tus notas ni tu RPE."
                : "No aparecés en su actividad. Siguen viendo tu perfil."}
            </span>
          </span>
          <input
            type="checkbox"
            className="toggle toggle-primary"
            checked={change.isPending ? change.variables : is_shared}
            onChange={({ target }) => change.mutate(target.checked)}
          />
        </label>
      )}
    </Loaded>
  );
}
