import type { ComponentProps } from "react";
import type { MemberSummary } from "@/shared/generated/types";
import { confirm } from "@/shared/ui/confirm";
import { type FriendshipAction, useFriendshipChange } from "./api";

function questionFor(action: FriendshipAction, name: string) {
  switch (action) {
    case "cancel":
      return {
        title: "Cancelar solicitud",
        description: `¿Querés cancelar tu solicitud a ${name}?`,
      };
    case "unfriend":
      return {
        title: "Eliminar amigo",
        description: `Vos y ${name} van a dejar de ser amigos.`,
        destructive: true,
      };
    case "block":
      return {
        title: "Bloquear",
        description: `Se termina la amistad con ${name}, que no va a poder escribirte ni enviarte solicitudes.`,
        destructive: true,
      };
    default:
      return undefined;
  }
}

type Props = {
  member: MemberSummary;
  action: FriendshipAction;
  /** In place of the action's own failure title. */
  failure?: string;
} & ComponentProps<"button">;

/** Changes a friendship, asking first when that ends something. */
export function ActionButton({ member, action, failure, ...button }: Props) {
  const change = useFriendshipChange(member.id, failure);

  async function act() {
    const question = questionFor(action, member.display_name);
    if (!question || (await confirm(question))) change.mutate(action);
  }

  return <button type="button" disabled={change.isPending} onClick={act} {...button} />;
}
