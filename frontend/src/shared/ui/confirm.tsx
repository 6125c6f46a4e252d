import { mountOverlay } from "@/shared/mount";
import { DialogActions, Modal } from "./Modal";

type Question = {
  title: string;
  description?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  destructive?: boolean;
};

/** Asks before acting: `if (await confirm({ title: "¿Eliminar esta sesión?" })) …` */
export function confirm(question: Question): Promise<boolean> {
  const { title, description, confirmLabel = "Confirmar", cancelLabel = "Volver" } = question;
  return new Promise((resolve) => {
    mountOverlay((close) => {
      const answer = (confirmed: boolean) => () => {
        close();
        resolve(confirmed);
      };
      return (
        <Modal title={title} description={description} onClose={answer(false)}>
          <DialogActions>
            <button type="button" className="btn" data-autofocus onClick={answer(false)}>
              {cancelLabel}
            </button>
            <button
              type="button"
              className={`btn ${question.destructive ? "btn-error" : "btn-primary"}`}
              onClick={answer(true)}
            >
              {confirmLabel}
            </button>
          </DialogActions>
        </Modal>
      );
    });
  });
}
