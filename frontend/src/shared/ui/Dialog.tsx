import { type SyntheticEvent, useRef } from "react";
import { mayDiscard } from "@/shared/hooks/useUnsavedGuard";
import { Modal, type ModalProps } from "./Modal";

export { DialogActions } from "./Modal";

type Props = ModalProps & {
  /** Set it when `onClose` asks about unsaved changes itself, as `useGuardedClose` does. */
  guarded?: boolean;
};

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** A modal that asks before Escape, its cross or a tap outside discards what was typed in it. */
export function Dialog({ guarded, onClose, children, ...modal }: Props) {
  const typedIn = useRef(new Set<TextControl>());

  function note(event: SyntheticEvent) {
    const control = event.target as TextControl;
    // A search, an address or a password is no loss.
    if (["text", "textarea"].includes(control.type)) typedIn.current.add(control);
  }

  async function close() {
    const holdsText = [...typedIn.current].some(
      ({ isConnected, value }) => isConnected && value.trim(),
    );
    if (guarded || !holdsText || (await mayDiscard())) onClose();
  }

  return (
    <Modal {...modal} onClose={close}>
      <div onInput={note}>{children}</div>
    </Modal>
  );
}
