import type { ComponentProps } from "react";
import { Tabs } from "@/shared/ui/Tabs";

/** Tighter than other tabs, so that all five fit on a phone. */
export function ProfileTabs<Id extends string>(
  props: Omit<ComponentProps<typeof Tabs<Id>>, "label">,
) {
  return (
    <div className="max-sm:[&_[role=tab]]:px-1">
      <Tabs label="Perfil" {...props} />
    </div>
  );
}
