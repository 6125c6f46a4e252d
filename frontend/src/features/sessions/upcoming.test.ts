import { expect, test } from "vitest";
import { calendarDate } from "@/shared/dates";
import { upcoming } from "./upcoming";

const enrollment = { id: 7, attempt: 2 };
const weeks = [{ sessions: [1, 2].map((id) => ({ id, completed: false })) }];
const today = {
  date: calendarDate(),
  state: "ready",
  has_trained: false,
  remaining_session_ids: [1, 2],
};

function queued(state, attempt = 2) {
  const target = { enrollmentId: 7, attempt, sessionId: 1 };
  return [{ target, delivery: { state }, body: { completed_at: new Date().toISOString() } }];
}

test("a waiting completion ticks its session and brings on the next", () => {
  const next = upcoming(enrollment, today, weeks, queued("waiting"));
  expect(next).toMatchObject({ nextId: 2, hasTrained: true });
  expect(next.weeks[0].sessions.map(({ completed }) => completed)).toEqual([true, false]);
});

test("a refused completion, a free workout, or one of another attempt, ticks nothing", () => {
  for (const queue of [queued("refused"), queued("free"), queued("waiting", 1)]) {
    expect(upcoming(enrollment, today, weeks, queue)).toMatchObject({
      nextId: 1,
      hasTrained: false,
    });
  }
});

test("the next is the server's next, whatever the picker lists", () => {
  const later = { ...today, remaining_session_ids: [1, 3] };
  expect(upcoming(enrollment, later, weeks, queued("waiting")).nextId).toBe(3);
});
