import { screen } from "@testing-library/react";
import { beforeAll, expect, test } from "vitest";
import { loadDomain } from "@/shared/domain";
import { refusal, renderIsland, stubApi } from "@/shared/testing/render";
import { EnrollDialog } from "./EnrollDialog";

beforeAll(async () => {
  await loadDomain();
});

const open = (sessions_per_week) =>
  renderIsland(
    <EnrollDialog program={{ id: 3, name: "Base", sessions_per_week }} onClose={() => {}} />,
  );
const button = (name) => screen.getByRole("button", { name });
const chosen = () =>
  screen.getAllByRole("button", { pressed: true }).map((day) => day.firstChild.textContent);

test.each([
  [1, "Lun Jue"],
  [3, "Lun Mié Vie"],
  [4, "Lun Mar Jue Vie"],
  [6, "Lun Mar Mié Jue Vie"],
])("%i sessions a week open on %s", (sessions, days) => {
  open(sessions);
  expect(chosen().join(" ")).toBe(days);
});

test("no weekday is refused before any request", async () => {
  const requests = stubApi({});
  const { user } = open(2);
  await user.click(button("Lunes"));
  await user.click(button("Jueves"));
  await user.click(button("Confirmar inscripción"));

  expect(await screen.findAllByText("Selecciona al menos un día")).not.toHaveLength(0);
  expect(requests).toEqual([]);
});

test("the chosen days are sent, and stay chosen when the server refuses", async () => {
  const requests = stubApi({ "POST /api/enrollments": refusal(404, "Programa no encontrado") });
  const { user } = open(3);
  await user.click(button("2 días"));
  await user.click(button("Domingo"));
  await user.click(button("Confirmar inscripción"));

  await screen.findByText("Error de Inscripción");
  expect(requests[0].body).toEqual({ program_id: 3, training_days: ["Mon", "Thu", "Sun"] });
  expect(screen.getByText("Has seleccionado 3 días")).toBeVisible();
});
