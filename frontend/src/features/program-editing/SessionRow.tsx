import { Copy, Pencil, Trash2 } from "lucide-react";
import { useRef } from "react";
import type { PlanSession } from "@/shared/generated/types";
import { IconButton } from "@/shared/ui/IconButton";
import { ErrorState, Spinner } from "@/shared/ui/states";
import { duplicateSession, removeSession, useAction, useSessionToEdit } from "./api";
import { confirmSessionRemoval } from "./confirmations";
import { SessionEditor } from "./SessionEditor";
import { SortableItem } from "./Sortable";
import type { Editing } from "./useEditing";

type Props = { session: PlanSession; number: number; editing: Editing };

export function SessionRow({ session: { id, title }, number, editing }: Props) {
  const { run, isPending } = useAction();
  const editButton = useRef<HTMLButtonElement>(null);
  const isOpen = editing.sessionId === id;

  function close() {
    editing.openSession(null);
    editButton.current?.focus();
  }

  async function toggle() {
    if (!(await editing.mayLeave())) return;
    if (isOpen) close();
    else editing.openSession(id);
  }

  const remove = () =>
    run(
      () => removeSession(id),
      "Sesión eliminada",
      () => confirmSessionRemoval({ id, title }),
    );

  return (
    <SortableItem id={id} name={title} className="rounded-field bg-base-200">
      {(handle) => (
        <>
          <div className="flex items-center">
            {handle}
            <p className="wrap-anywhere min-w-0 flex-1 py-2 font-medium max-sm:text-sm">
              <span className="mr-2 text-muted tabular-nums">{number}.</span>
              {title}
            </p>
            <IconButton
              ref={editButton}
              icon={Pencil}
              label={`Editar ${title}`}
              aria-expanded={isOpen}
              onClick={toggle}
            />
            <IconButton
              icon={Copy}
              label={`Duplicar ${title}`}
              aria-disabled={isPending}
              onClick={() => run(() => duplicateSession(id), "Sesión duplicada")}
            />
            <IconButton
              icon={Trash2}
              label={`Eliminar ${title}`}
              aria-disabled={isPending}
              onClick={remove}
            />
          </div>
          {isOpen && (
            <OpenSession
              id={id}
              onChanges={editing.setHasChanges}
              onCancel={toggle}
              onSaved={close}
            />
          )}
        </>
      )}
    </SortableItem>
  );
}

type OpenProps = {
  id: number;
  onChanges: (hasChanges: boolean) => void;
  onCancel: () => void;
  onSaved: () => void;
};

function OpenSession({ id, ...handlers }: OpenProps) {
  const { data, error, refetch } = useSessionToEdit(id);
  if (data) return <SessionEditor session={data} {...handlers} />;
  if (error)
    return (
      <ErrorState title="Error al cargar la sesión" description={error.message} onRetry={refetch} />
    );
  return <Spinner label="Cargando sesión..." />;
}
