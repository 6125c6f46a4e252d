import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { refusal, renderIsland, stubApi } from "@/shared/testing/render";
import { AdminLibrary } from "./AdminLibrary";

const SAVE = "PUT /api/admin/lessons/1";
const opened = { id: 1, category_id: 4, title: "Fondos", bullets: [], errors: [], revision: 1 };
const theirs = { ...opened, task: "Bajá en tres segundos", revision: 2 };
const libraryOf = (lesson) => ({ categories: [{ id: 4, name: "Empuje", lessons: [lesson] }] });

test("an admin who saves second keeps their text, sees the other version and may replace it", async () => {
  const requests = stubApi({
    "GET /api/library": libraryOf(theirs),
    [SAVE]: ({ revision }) => (revision === 2 ? {} : refusal(409, "Otra persona guardó.")),
  });
  const { user } = renderIsland(<AdminLibrary {...libraryOf(opened)} />);
  await user.click(screen.getByRole("button", { name: "Editar lección Fondos" }));
  const dialog = within(screen.getByRole("dialog"));
  await user.type(dialog.getByLabelText("Título"), " 2");
  await user.click(dialog.getByRole("button", { name: "Guardar" }));

  expect(await dialog.findByText("Bajá en tres segundos")).toBeInTheDocument();
  expect(dialog.getByLabelText("Título")).toHaveValue("Fondos 2");
  await user.click(dialog.getByRole("button", { name: "Guardar mi versión" }));
  await screen.findByText("Lección actualizada.");
  expect(requests.filter(({ route }) => route === SAVE)).toMatchObject([
    { body: { title: "Fondos 2", revision: 1 } },
    { body: { title: "Fondos 2", revision: 2 } },
  ]);
});

test.each(["lección Fondos", "categoría Empuje"])(
  "deleting the %s first names the ladder steps that lose their lesson",
  async (what) => {
    const steps = [
      { name: "Soporte", lesson_id: 1 },
      { name: "Lastrados", lesson_id: 2 },
    ];
    stubApi({
      "GET /api/library": libraryOf(opened),
      "GET /api/admin/ladders": {
        ladders: [
          { name: "Paralelas", steps },
          { name: "Otra", steps: [] },
        ],
      },
    });
    const { user } = renderIsland(<AdminLibrary {...libraryOf(opened)} />);
    await user.click(screen.getByRole("button", { name: `Eliminar ${what}` }));

    expect(await screen.findByRole("dialog")).toHaveTextContent(
      "1 escalón queda sin lección: Paralelas (Soporte).",
    );
    await user.click(screen.getByRole("button", { name: "Volver" }));
  },
);
