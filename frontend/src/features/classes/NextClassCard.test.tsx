import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { ComingClasses, MemberClass } from "@/shared/generated/types";
import { renderIsland, stubApi } from "@/shared/testing/render";
import { NextClassCard } from "./NextClassCard";
import { dayLabel } from "./words";

const HOUR_MS = 3_600_000;
const ZONE = "America/Montevideo";
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString();

const classIn = (hours: number, changes: Partial<MemberClass> = {}): MemberClass => ({
  id: 7,
  title: "Barras",
  starts_at: inHours(hours),
  ends_at: inHours(hours + 1),
  minutes: 60,
  place: "Parque",
  coach_name: null,
  capacity: 3,
  free_places: 1,
  booked_count: 2,
  waiting_count: 0,
  is_cancelled: false,
  cancellation_reason: null,
  booking: null,
  waiting_position: null,
  ...changes,
});

const page = (...classes: MemberClass[]): ComingClasses => ({
  classes,
  has_more: false,
  time_zone: ZONE,
  read_at: inHours(0),
});

test("a double tap on Voy books, and does not leave again", async () => {
  const booked = classIn(5, { booking: "booked", booked_count: 3, free_places: 1, capacity: 4 });
  const requests = stubApi({
    "PUT /api/classes/7/booking": { status: "booked", class: booked },
    "GET /api/next-classes": page(booked),
  });
  const { user } = renderIsland(<NextClassCard first={page(classIn(5))} />);

  await user.dblClick(screen.getByRole("button", { name: "Voy" }));

  expect(await screen.findByText("Tenés lugar")).toBeVisible();
  expect(requests.filter(({ route }) => !route.startsWith("GET"))).toHaveLength(1);
});

test("a saved dashboard drops a class that ended, and says that Voy needs signal", async () => {
  vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
  const requests = stubApi({});
  const first = page(classIn(-2, { id: 6, title: "Anillas" }), classIn(5));
  const { user } = renderIsland(<NextClassCard first={first} />);

  await user.click(screen.getByRole("button", { name: "Voy" }));

  expect(screen.queryByText("Anillas")).toBeNull();
  expect(await screen.findByRole("alert")).toHaveTextContent("No quedaste en la clase");
  expect(requests).toEqual([]);
});

test("the day is the club's, also when it is already another in UTC", () => {
  const mondayNight = Date.parse("2026-03-03T01:00:00Z");
  const labels = ["03T02:00", "04T02:00", "05T22:00"].map((when) =>
    dayLabel(classIn(0, { starts_at: `2026-03-${when}:00Z` }), ZONE, mondayNight),
  );

  expect(labels).toEqual(["Hoy", "Mañana", "Jueves 05 mar"]);
});
