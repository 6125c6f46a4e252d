import { Pencil } from "lucide-react";
import { useState } from "react";
import { Dialog } from "@/shared/ui/Dialog";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { useTrained } from "./api";
import { TrainedForm } from "./TrainedForm";

type Props = { path: string; title: string };

/** Opens a completion or a free workout, to correct it or undo it. */
export function CorrectButton({ path, title }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={`Corregir o deshacer ${title}`}
        className="btn btn-ghost btn-square flex-none"
        onClick={() => setOpen(true)}
      >
        <Pencil size={18} />
      </button>
      {isOpen && <TrainedDialog path={path} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

function TrainedDialog({ path, title, onClose }: Props & { onClose: () => void }) {
  const { data, error, refetch } = useTrained(path);
  return (
    <Dialog title="Corregir sesión" description={title} onClose={onClose}>
      {data ? (
        <TrainedForm path={path} stored={data} onClose={onClose} />
      ) : error ? (
        <ErrorState title="No se pudo abrir" description={error.message} onRetry={refetch} />
      ) : (
        <Spinner />
      )}
    </Dialog>
  );
}
