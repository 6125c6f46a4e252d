// The club's coming classes, and the member's own.

import { ClassList } from "@/features/classes/ClassList";
import type { ComingClasses } from "@/shared/generated/types";
import { useTabInAddress } from "@/shared/hooks/useTabInAddress";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Tabs } from "@/shared/ui/Tabs";
import { can } from "@/shared/viewer";

const TABS = [
  { id: "all", label: "Todas" },
  { id: "mine", label: "Mis clases" },
] as const;

export default function Classes(first: ComingClasses) {
  const tab = useTabInAddress(TABS);
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader title="Clases">
        {can("run_classes") && (
          <a href="/admin/classes" className="btn">
            Editar el horario
          </a>
        )}
      </PageHeader>
      <Tabs label="Qué clases ver" tabs={TABS} {...tab}>
        <ClassList mine={tab.selected === "mine"} first={first} />
      </Tabs>
    </div>
  );
}
