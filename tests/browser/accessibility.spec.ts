// Every screen, tab and main dialog, with data in it, on a phone and on a desktop.

import type { Page } from "@playwright/test";
import { audit, auditBothSizes } from "./support/audit";
import { DESKTOP, expect, type Member, PHONE, test } from "./support/fixtures";
import { button } from "./support/workout";

test.describe.configure({ timeout: 900_000, mode: "parallel" });
test.use(PHONE);

/** Audits a screen, each of its tabs, and what each of the named buttons opens. */
async function visit(page: Page, path: string, ...buttons: (string | RegExp)[]) {
  const answer = await page.goto(path);
  expect(answer?.request().redirectedFrom(), `${path} leads elsewhere`).toBeNull();
  expect(answer?.status(), path).toBeLessThan(500);
  await auditBothSizes(page, path);

  for (const name of buttons) {
    await page.getByRole("button", { name }).first().click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await auditBothSizes(page, `${path}, ${name}`);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  for (const tab of (await page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await auditBothSizes(page, `${path}, ${await tab.textContent()}`);
  }
}

/** The bars around a page differ by size, so each is seen in both themes once. */
async function auditFrame(page: Page, screen: string) {
  for (const { viewport } of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await audit(page, screen);
  }
}

async function firstLink(page: Page, prefix: string) {
  return (await page.locator(`main a[href^="${prefix}"]`).first().getAttribute("href")) ?? "";
}

/** Ana has trained, written and made a friend, so that her screens are not empty. */
async function activeClub(member: (name: string) => Promise<Member>) {
  const [ana, beto] = [await member("Ana"), await member("Beto")];
  const { program, program_id } = await ana.enrol();
  await beto.enrol();
  await ana.train({ rpe: 9, notes: "Dolor en el hombro" });
  await ana.api("PUT", `/api/programs/${program_id}/review`, { rating: 4, comment: "Muy claro" });
  await ana.api("POST", "/api/records", { type: "Dominadas", value: 8, unit: "reps" });
  await ana.api("POST", "/api/objectives", { title: "Muscle-up" });
  await ana.api("POST", "/api/friendships", { member_id: beto.id });
  await beto.api("POST", `/api/friendships/${ana.id}/acceptance`, {});
  await beto.api("POST", `/api/conversations/${ana.id}/messages`, { body: "¿Vamos hoy?" });
  return { ana, beto, programId: program_id, programPath: program.path };
}

test("a visitor's screens have no serious violation", async ({ page, admin }) => {
  await visit(page, "/", "Únete ahora", "Iniciar Sesión");
  await auditFrame(page, "/");
  await visit(page, "/programs");
  await visit(page, await firstLink(page, "/programs/"));
  await visit(page, "/library");
  await visit(page, await firstLink(page, "/library/"));
  await visit(page, "/exercises?muscle=lats");
  await visit(page, await firstLink(page, "/exercises/"));
  await admin.api("POST", "/api/admin/answers", {
    question: "¿Cómo agarro la barra?",
    answer: "Con el **pulgar** por debajo.",
  });
  const invitation = await admin.api("POST", "/api/admin/invitations", {});
  await visit(page, invitation.url);
  await visit(page, "/preguntas");
  await visit(page, await firstLink(page, "/preguntas/"));
  for (const path of [
    "/como-empezar",
    "/calistenia-durazno",
    "/calistenia-uruguay",
    "/politica-privacidad",
    "/programs/999",
    "/library/999",
    "/library?q=dead+bug",
    "/exercises/99999",
    "/confirm?token=x",
    "/confirm-new-email?token=x",
    "/reset-password?token=x",
    "/first-admin?token=x",
    "/choose-password?token=x",
    "/offline",
    "/chat/fullscreen",
    "/chat",
  ]) {
    await visit(page, path);
  }
  await page.getByRole("button", { name: "bandera humana" }).click();
  await expect(page.getByRole("button", { name: "Copiar" })).toBeVisible();
  await auditBothSizes(page, "/chat, with a reply");
});

test("a member's screens have no serious violation", async ({ member }) => {
  const { ana, beto, programPath } = await activeClub(member);
  const { page } = ana;
  await visit(page, "/dashboard", "Completar Sesión", "Cambiar días", "Ver Todos");
  await auditFrame(page, "/dashboard");
  await visit(page, await firstLink(page, "/workout?"));
  await visit(page, "/programs", "Cambiar Programa", "Salir del programa");
  await visit(page, programPath, "Editar mi reseña");
  await visit(page, "/profile/edit", "Eliminar mi cuenta");
  await visit(page, "/messages", "Nuevo mensaje");
  for (const path of [
    "/profile",
    `/profile/${beto.id}`,
    `/messages?with=${beto.id}`,
    "/history",
    "/progress",
    "/train",
    "/workouts",
    "/skills",
    "/connections",
    "/comments",
    "/security",
    "/start",
    "/chat",
    "/admin",
  ]) {
    await visit(page, path);
  }
  await visit((await member("Carla")).page, "/dashboard");
});

test("an admin's screens have no serious violation", async ({ member, admin }) => {
  const { ana, programId } = await activeClub(member);
  const { page } = admin;
  await visit(page, "/dashboard");
  await visit(page, "/admin");
  await visit(page, "/admin/programs", "Nuevo programa", "Importar");
  await visit(page, `/admin/programs/${programId}/sessions`);
  await page
    .getByRole("button", { name: /^Editar/ })
    .last()
    .click();
  await expect(page.getByLabel("Pegá la tabla")).toBeVisible();
  await auditBothSizes(page, "the session editor");
  await visit(page, "/admin/library", "Nueva Categoría", "Nueva Lección");
  await visit(page, "/admin/skills", "Nueva escalera");
  await visit(page, "/admin/invitations", "Nueva invitación");
  const teen = await member("Lucía", { birth_date: `${new Date().getFullYear() - 15}-01-01` });
  await visit(teen.page, "/dashboard", "Pedir consentimiento");
  const consent = await teen.api("PUT", "/api/me/guardian-link", {});
  await visit(page, consent.url);
  for (const path of [
    "/admin/registrations",
    "/admin/members",
    "/admin/members/import",
    "/admin/questions",
    "/admin/club",
    "/admin/athletes",
    `/admin/athletes/${ana.id}`,
    "/admin/minors",
    "/admin/reports",
    "/admin/audit",
    "/security",
  ]) {
    await visit(page, path);
  }
});

test("the screens of classes and notifications have no serious violation", async ({
  member,
  admin,
  newPage,
}) => {
  const { ana, beto } = await activeClub(member);
  const starts_at = new Date(Date.now() + 3 * 3600_000).toISOString();
  const single = { title: "Barras", starts_at, minutes: 60, place: "Plaza", capacity: 1 };
  const { id } = await admin.api("POST", "/api/admin/classes", single);
  for (const athlete of [ana, beto]) await athlete.api("PUT", `/api/classes/${id}/booking`);
  const weekly = {
    title: "Anillas",
    place: "Plaza",
    minutes: 60,
    weekdays: ["Tue"],
    time: "19:00",
  };
  await admin.api("POST", "/api/admin/weekly-classes", weekly);
  const seen = { type: "Dominadas", value: 8, unit: "reps" };
  await admin.api("POST", `/api/admin/athletes/${ana.id}/confirmed-records`, seen);
  const news = { audience: "everyone", text: "El sábado entrenamos en la rambla." };
  const announcement = await admin.api("POST", "/api/admin/announcements", news);

  await visit(ana.page, "/classes", "No voy");
  await visit(beto.page, "/friends/activity");
  for (const path of [
    "/dashboard",
    `/classes/${id}`,
    `/announcements/${announcement.id}`,
    "/board",
    "/notifications",
    "/notifications/settings",
  ]) {
    await visit(ana.page, path);
  }

  const { page } = admin;
  await visit(page, "/admin/classes", "Clase semanal", "Clase suelta", /^Cancelar/);
  await visit(page, "/admin/announcements", "Retirar");
  await visit(await newPage(), "/calistenia-durazno");
  await visit(page, `/admin/classes/${id}/mode`, "Sumar a alguien", "Ficha de Ana");
  await button(page, "Ana").click();
  for (const tab of ["Grupos", "Resultados", "Reloj"]) {
    await button(page, tab).click();
    await auditBothSizes(page, `class mode, ${tab}`);
  }
  await button(page, "Empezar el reloj").click();
  await auditBothSizes(page, "the class's clock");
});
