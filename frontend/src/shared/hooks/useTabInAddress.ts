import { useEffect, useState } from "react";

/** The selected tab, kept after the `#` so that links and reloads find it. The first by default. */
export function useTabInAddress<Id extends string>(tabs: readonly [{ id: Id }, ...{ id: Id }[]]) {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return {
    selected: (tabs.find((tab) => `#${tab.id}` === hash) ?? tabs[0]).id,
    onSelect(id: Id) {
      history.replaceState(null, "", `#${id}`);
      setHash(`#${id}`);
    },
  };
}
