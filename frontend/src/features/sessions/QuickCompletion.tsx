import { type CompletionTarget, type Effort, enqueue } from "@/shared/offline/queue";
import { putCompletion } from "@/shared/offline/send";
import { toast } from "@/shared/toast";
import { CompletionDialog } from "./CompletionDialog";

type Props = {
  memberId: string;
  target: CompletionTarget;
  title: string;
  onCompleted: () => Promise<unknown>;
  onQueued: () => void;
  onClose: () => void;
};

/** Ticks off a whole session: at once when there is signal, else through the queue. */
export function QuickCompletion({
  memberId,
  target,
  title,
  onCompleted,
  onQueued,
  onClose,
}: Props) {
  async function postpone(effort: Effort) {
    await enqueue({
      memberId,
      target,
      title,
      body: { ...effort, completed_at: new Date().toISOString() },
    });
    toast({ title: "Sesión guardada", description: "Se envía sola cuando haya conexión." });
    onQueued();
  }

  async function send(effort: Effort) {
    if (!navigator.onLine) return postpone(effort);
    const { points } = await putCompletion(target, effort);
    toast({ title: "¡Sesión completada!", description: `+${points} VALKA` });
    await onCompleted();
  }

  return <CompletionDialog {...{ target, title, onClose }} onSubmit={send} onPostpone={postpone} />;
}
