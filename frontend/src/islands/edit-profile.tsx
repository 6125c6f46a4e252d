// The member's profile, credentials and data.

import { Users } from "lucide-react";
import { ChangeEmail } from "@/features/auth/ChangeEmail";
import { ChangePassword } from "@/features/auth/ChangePassword";
import { DeleteAccount } from "@/features/auth/DeleteAccount";
import { SharingSwitch } from "@/features/friends-activity/SharingSwitch";
import { ConsentCard, lacksConsent } from "@/features/guardians/ConsentCard";
import { EmergencyContactForm } from "@/features/guardians/EmergencyContactForm";
import { DataExport } from "@/features/profile/DataExport";
import { ProfileForm } from "@/features/profile/ProfileForm";
import { forgetMember } from "@/features/workout/forget-member";
import type { EditProfileScreen } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { PageHeader } from "@/shared/ui/PageHeader";

export default function EditProfile({ member, age, emergency_contact }: EditProfileScreen) {
  return (
    <>
      <PageHeader title="Editar perfil" back={{ href: "/profile", label: "Volver" }} />
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          {lacksConsent(age) && <ConsentCard age={age} />}
          <ProfileForm
            member={member}
            isMinor={age.consent !== "not_needed"}
            mayHavePhoto={!lacksConsent(age)}
          />
          <Card title="Actividad de amigos" icon={Users}>
            <SharingSwitch />
          </Card>
          <EmergencyContactForm initial={emergency_contact} />
          {!lacksConsent(age) && <ConsentCard age={age} />}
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
