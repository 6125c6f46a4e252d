// What the service worker tells an open page when a notification is tapped.

export type Tap = { type: "notification-tap"; url: string; title: string };

/** Workout mode and class mode, where a clock may be running. */
export function isTraining(url: string) {
  return /^\/(workout|admin\/classes\/\d+\/mode)$/.test(new URL(url).pathname);
}
