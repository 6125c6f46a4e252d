// What is open in the editor: one session and one week's label at a time.

import { useState } from "react";
import { useUnsavedGuard } from "@/shared/hooks/useUnsavedGuard";

export type Editing = ReturnType<typeof useEditing>;

export function useEditing() {
  const [sessionId, setSessionId] = useState<number | null>(null);
  const [labelId, setLabelId] = useState<number | null>(null);
  const [hasChanges, setHasChanges] = useState(false);
  const mayLeave = useUnsavedGuard(hasChanges);
  return {
    sessionId,
    openSession: setSessionId,
    labelId,
    openLabel: setLabelId,
    setHasChanges,
    mayLeave,
  };
}
