// Lays calendar dates out in weeks. It works in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;

/** `count` weeks from Monday to Sunday, the last one being `weeksBack` before today's. */
export function weeksUpTo(today: string, count: number, weeksBack = 0) {
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  const start = Date.parse(today) - (sinceMonday + (count - 1 + weeksBack) * 7) * DAY_MS;
  const day = (index: number) => new Date(start + index * DAY_MS).toISOString().slice(0, 10);
  return Array.from({ length: count }, (_, week) =>
    [0, 1, 2, 3, 4, 5, 6].map((weekday) => day(week * 7 + weekday)),
  );
}
