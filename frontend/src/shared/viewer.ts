// Who is looking at the page, as the layout wrote it on `<body>`.

export type PageViewer = { id: string; isAdmin: boolean; timeZone: string };

/** `null` for a visitor. */
export function viewer(): PageViewer | null {
  const { memberId, role, timeZone } = document.body.dataset;
  if (!memberId) return null;
  return { id: memberId, isAdmin: role === "admin", timeZone: timeZone ?? browserTimeZone() };
}

export function browserTimeZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
