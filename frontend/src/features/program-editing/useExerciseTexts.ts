// Keeps a session's paste area and JSON area in step, and reads the rows that they hold.

import { useMemo, useState } from "react";
import type { EditableSession, ExerciseRow, ParsedTable } from "@/shared/generated/types";
import { useEditorDomain } from "@/shared/hooks/useDomain";

/** The JSON is what gets saved, so the form owns it. */
export function useExerciseTexts(
  session: EditableSession,
  json: string,
  onJson: (json: string) => void,
) {
  const domain = useEditorDomain();
  const [table, setTableText] = useState(session.exercises_table);
  const [pasted, setPasted] = useState<ParsedTable>();
  const fromJson = useMemo(() => domain?.parseExercisesJson(json), [domain, json]);

  return {
    isReady: domain !== null,
    table,
    rows: fromJson?.rows ?? session.exercises,
    warnings: pasted?.warnings ?? [],
    tableError: pasted?.error ?? undefined,
    jsonError: fromJson?.error ?? undefined,

    setTable(text: string): ExerciseRow[] {
      if (!domain) return [];
      const parsed = domain.parseTable(text);
      setTableText(text);
      setPasted(parsed);
      if (!parsed.error) onJson(domain.tableToJson(text));
      return parsed.rows;
    },

    /** Half-typed JSON leaves the table as it was. */
    setJson(text: string) {
      onJson(text);
      const asTable = domain?.jsonToTable(text);
      if (asTable === undefined) return;
      setTableText(asTable);
      setPasted(undefined);
    },
  };
}
