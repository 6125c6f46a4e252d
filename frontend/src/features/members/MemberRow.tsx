import { useMutation } from "@tanstack/react-query";
import { KeyRound, Shield, ShieldOff } from "lucide-react";
import { formatDate } from "@/shared/dates";
import { ROLES } from "@/shared/generated/constants";
import type { ManagedMember } from "@/shared/generated/types";
import { toast, toastError, toastOnNextPage } from "@/shared/toast";
import { Avatar } from "@/shared/ui/Avatar";
import { confirm } from "@/shared/ui/confirm";
import { viewer } from "@/shared/viewer";
import { changeRole, createResetLink, refreshMembers } from "./api";
import { ResetLinkDialog } from "./ResetLinkDialog";

export function MemberRow({ member }: { member: ManagedMember }) {
  const isAdmin = member.role === "admin";
  const onError = (error: Error) => toastError("Error", error);
  const role = useMutation({
    mutationFn: () => (isAdmin ? demote(member) : promote(member)),
    onError,
  });
  const link = useMutation({ mutationFn: () => createResetLink(member.id), onError });

  return (
    <li className="flex flex-wrap items-center gap-3 p-4">
      <Avatar name={member.display_name} photoUrl={member.photo_url} />
      <div className="min-w-0 flex-1 basis-48">
        <p className="flex flex-wrap items-center gap-x-2">
          <a href={`/profile/${member.id}`} className="min-w-0 font-semibold hover:text-primary">
            {member.display_name}
          </a>
          <span className={`badge badge-sm ${isAdmin ? "badge-primary" : "badge-ghost"}`}>
            {ROLES[member.role]}
          </span>
          {!member.confirmed && <span className="badge badge-warning badge-sm">Sin confirmar</span>}
        </p>
        <p className="text-muted text-sm">
          {member.email} · Desde el {formatDate(member.created_at)}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <button
          type="button"
          className="btn btn-outline btn-sm"
          disabled={link.isPending}
          onClick={() => link.mutate()}
        >
          <KeyRound size={16} /> Enlace de acceso
        </button>
        <button type="button" className="btn btn-outline btn-sm" onClick={() => role.mutate()}>
          {isAdmin ? <ShieldOff size={16} /> : <Shield size={16} />}{" "}
          {isAdmin ? "Quitar admin" : "Hacer admin"}
        </button>
      </div>
      {link.data && <ResetLinkDialog member={member} link={link.data} onClose={link.reset} />}
    </li>
  );
}

async function promote({ id, display_name }: ManagedMember) {
  const description =
    "Va a poder editar programas y lecciones, ver los datos de todos los miembros y cambiar roles.";
  if (!(await confirm({ title: `¿Hacer admin a ${display_name}?`, description }))) return;
  await changeRole(id, "admin");
  toast({ title: `${display_name} ahora es admin.` });
  await refreshMembers();
}

async function demote({ id, display_name }: ManagedMember) {
  const isSelf = id === viewer()?.id;
  const question = isSelf
    ? {
        title: "¿Dejar de ser admin?",
        description: "Solo otro admin va a poder devolverte el rol.",
      }
    : {
        title: `¿Quitarle el rol de admin a ${display_name}?`,
        description: "Conserva su cuenta y su historial.",
      };
  if (!(await confirm({ ...question, destructive: true }))) return;
  await changeRole(id, "user");
  if (isSelf) {
    toastOnNextPage({ title: "Ya no sos admin." });
    return location.assign("/dashboard");
  }
  toast({ title: `${display_name} ya no es admin.` });
  await refreshMembers();
}
