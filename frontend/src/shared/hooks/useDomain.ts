// The domain's rules; `null` until they load, which starts after the first paint.

import { useEffect, useState } from "react";
import { athleteRules, editorRules, type LazyRules } from "@/shared/domain";

export const useDomain = () => useRules(athleteRules);
export const useEditorDomain = () => useRules(editorRules);

function useRules<Rules>({ load, loaded }: LazyRules<Rules>) {
  const [rules, setRules] = useState(loaded);
  useEffect(() => {
    load().then(setRules, console.error);
  }, [load]);
  return rules;
}
