// The tab, filters and page, kept in the address so that a reload or Back returns to them.

import { useEffect, useState } from "react";
import { type Filter, type List, NO_FILTER } from "./api";

type View = { tab: List; filter: Filter; page: number };

export function useView() {
  const [view, setView] = useState(fromAddress);

  useEffect(() => {
    const { tab, filter, page } = view;
    const all = {
      tab: tab === "enrollments" ? "" : tab,
      ...filter,
      page: page > 1 ? String(page) : "",
    };
    const url = new URL(location.href);
    url.search = String(new URLSearchParams(Object.entries(all).filter(([, value]) => value)));
    history.replaceState(history.state, "", url);
  }, [view]);

  return {
    ...view,
    setTab: (tab: List) => setView({ ...view, tab, page: 1 }),
    setFilter: (filter: Filter) => setView({ ...view, filter, page: 1 }),
    setPage: (page: number) => setView({ ...view, page }),
  };
}

function fromAddress(): View {
  const search = new URLSearchParams(location.search);
  const { tab, page, program_id, member, from, to } = {
    tab: "",
    page: "",
    ...NO_FILTER,
    ...Object.fromEntries(search),
  };
  return {
    tab: tab === "completions" || tab === "leave-surveys" ? tab : "enrollments",
    filter: { program_id, member, from, to },
    page: Math.max(1, Number.parseInt(page, 10) || 1),
  };
}
