import { ChevronRight, ClipboardCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { classPage, listSavedClasses, type SavedClass } from "@/shared/offline/classes/cache";
import { Card } from "@/shared/ui/Card";

/** The classes that open with no signal. A phone with one bar says that it is online. */
export function SavedClasses() {
  const [saved, setSaved] = useState<SavedClass[]>([]);
  useEffect(() => {
    listSavedClasses().then(setSaved, console.error);
  }, []);
  if (saved.length === 0) return null;

  return (
    <Card title="Clases guardadas" icon={ClipboardCheck}>
      <ul className="grid grid-cols-1 gap-2">
        {saved
          .toSorted((one, other) => one.expiresAt - other.expiresAt)
          .map(({ classId, title, when }) => (
            <li key={classId}>
              <a
                href={classPage(classId)}
                className="flex items-center gap-2 rounded-field bg-base-200 p-3"
              >
                <span className="min-w-0 flex-1">
                  <span className="block font-semibold">{title}</span>{" "}
                  <span className="text-muted text-sm">{when}</span>
                </span>
                <ChevronRight className="text-primary" />
              </a>
            </li>
          ))}
      </ul>
    </Card>
  );
}
