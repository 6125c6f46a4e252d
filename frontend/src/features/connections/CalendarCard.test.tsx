import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { renderIsland, stubApi } from "@/shared/testing/render";
import { CalendarCard } from "./CalendarCard";

test.each([
  ["iPhone; CPU iPhone OS 16_4 like Mac OS X", "webcal://club.example/calendar.ics?token=a"],
  [
    "Linux; Android 10; K",
    "https://calendar.google.com/calendar/render?cid=webcal%3A%2F%2Fclub.example%2Fcalendar.ics%3Ftoken%3Da",
  ],
])("on %s, subscribing opens %s", async (system, href) => {
  vi.spyOn(navigator, "userAgent", "get").mockReturnValue(`Mozilla/5.0 (${system})`);
  stubApi({ "POST /api/calendar-feed": { url: "https://club.example/calendar.ics?token=a" } });
  const { user } = renderIsland(<CalendarCard createdAt={null} onChanged={async () => {}} />);

  await user.click(screen.getByText("Crear enlace"));

  expect(await screen.findByRole("link", { name: "Suscribirme" })).toHaveAttribute("href", href);
});
