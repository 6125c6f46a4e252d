// The member's profile, credentials and data.

import { ChangeEmail } from "@/features/auth/ChangeEmail";
import { ChangePassword } from "@/features/auth/ChangePassword";
import { DeleteAccount } from "@/features/auth/DeleteAccount";
import { DataExport } from "@/features/profile/DataExport";
import { ProfileForm } from "@/features/profile/ProfileForm";
import { forgetMember } from "@/features/workout/forget-member";
import type { Viewer } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";

export default function EditProfile(member: Viewer) {
  return (
    <>
      <PageHeader title="Editar perfil" back={{ href: "/profile", label: "Volver" }} />
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <ProfileForm member={member} />
          <DataExport />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <ChangePassword />
          <ChangeEmail current={member.email} />
          <DeleteAccount cleanUp={() => forgetMember(member.id)} />
        </div>
      </div>
    </>
  );
}
