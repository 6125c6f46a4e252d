import { ApiError } from "@/shared/api/client";
import { showEndedLogin } from "@/shared/page/ended-login";
import { ErrorState } from "@/shared/ui/states";

/** Shown above the last good data, which is still worth training from. */
export function LoadFailure({ error, onRetry }: { error: Error; onRetry: () => void }) {
  const isSignedOut = error instanceof ApiError && error.status === 401;
  return (
    <div className="panel mb-5 py-0">
      <ErrorState
        title="Error al cargar datos"
        description={
          isSignedOut
            ? error.message
            : "No se pudo cargar la información del dashboard. Intenta de nuevo."
        }
        onRetry={isSignedOut ? showEndedLogin : onRetry}
      />
    </div>
  );
}
