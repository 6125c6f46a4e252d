// From a tap to the next paint, in workout mode and in class mode, on a slowed phone.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "@playwright/test";
import type { ProgramDetail } from "../../frontend/src/shared/generated/types.ts";
import type { Club } from "../club.ts";
import type { Options } from "../options.ts";
import { printCells, printTable, upTo } from "../report.ts";
import { smallClub } from "../seeding.ts";
import { median } from "../timing.ts";
import { programsOf, startOver } from "../training.ts";

declare global {
  interface Window {
    tapTimes: number[];
  }
}

const MOST_MS = 100;
const SLOWDOWN = 4;
/** The browser reports no event that is quicker. */
const SHORTEST_MS = 16;
/** Longer than the guard against double taps. */
const BETWEEN_TAPS_MS = 700;
const CLASS_SIZE = 40;
const TABS = ["Grupos", "Resultados", "Reloj", "Lista"];
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export async function taps(options: Options) {
  // Loaded here, so that the other parts need no browser.
  const { chromium } = await import("@playwright/test");
  const { default: tests } = await import("../../tests/browser/playwright.config.ts");
  const club = await smallClub(options);
  const athlete = club.addAthlete(0);
  await club.start();
  const programs = await programsOf(club);
  await startOver(club, athlete, programs);
  const { id, booked } = await startClass(club, programs);

  const browser = await chromium.launch(tests.use?.launchOptions);
  try {
    const heading = `Tap to next paint, with the CPU slowed ${SLOWDOWN} times`;
    printTable(`${heading} and ${booked} in the class`, [
      ...["Tap", "Taps", "Median, ms", `Slowest, up to ${MOST_MS} ms`],
    ]);
    await onBarePage(await open(browser, club, athlete.token, "/offline"), options.turns);
    await inWorkout(await open(browser, club, athlete.token, "/workout"), options.turns);
    const mode = `/admin/classes/${id}/mode`;
    await inClass(await open(browser, club, club.admin, mode), Math.min(options.turns, booked));
  } finally {
    await browser.close();
  }
}

/** What the browser and this machine take for a tap that does nearly nothing. */
async function onBarePage(page: Page, turns: number) {
  await page.evaluate(() => {
    const counter = document.createElement("button");
    counter.textContent = "0";
    counter.onclick = () => counter.append("0");
    document.body.replaceChildren(counter);
  });
  const name = "For comparison, a page of one button";
  const times = await timeTaps(name, Math.ceil(turns / 3), () => page.getByRole("button"));
  printTaps(name, times, Math.max(...times).toFixed(0));
  await page.context().close();
}

async function inWorkout(page: Page, turns: number) {
  const done = button(page, "Serie hecha");
  await done.waitFor();
  const sets = await page.getByRole("button", { name: /: por hacer$/ }).count();
  const few = Math.ceil(turns / 3);
  await measure("Workout: raising a number", few, () => button(page, /^Sumar /).first());
  await measure("Workout: a set done", Math.min(turns, sets - 1), () => done);
  await measure("Workout: ending", 1, () => button(page, "Terminar"));
  await page.context().close();
}

async function inClass(page: Page, turns: number) {
  const faces = page.locator("li > button[aria-pressed]");
  await measure("Class: marking someone present", turns, (turn) => faces.nth(turn));
  await measure("Class: another tab", TABS.length * 2, (turn) =>
    button(page, TABS[turn % TABS.length] ?? ""),
  );
  await button(page, "Resultados").tap();
  const results = Math.ceil(turns / 6);
  await measure("Class: opening and saving a result", results * 2, (turn) =>
    turn % 2 === 0 ? button(page, /^Anotar a /).nth(turn / 2) : button(page, "Guardar"),
  );
  await button(page, "Reloj").tap();
  await measure("Class: starting the clock", 1, () => button(page, /^Empezar/).first());
  await page.context().close();
}

/** A full class that is about to start, and whose session has a block for the clock. */
async function startClass(club: Club, programs: ProgramDetail[]) {
  const sessions = programs.flatMap(({ weeks }) => weeks).flatMap(({ sessions }) => sessions);
  const session = sessions.find(({ exercises }) =>
    exercises.some((row) => row.type === "exercise" && row.block),
  );
  const starts_at = new Date(Date.now() + 600_000).toISOString();
  const form = {
    title: "Barras",
    starts_at,
    minutes: 60,
    place: "Parque",
    session_id: session?.id,
  };
  const request = { token: club.admin, method: "POST", path: "/api/admin/classes" };
  const { id } = await club.json<{ id: number }>({ ...request, body: JSON.stringify(form) });
  const going = club.athletes.slice(0, CLASS_SIZE);
  for (const { token } of going)
    await club.send({ token, method: "PUT", path: `/api/classes/${id}/booking` });
  return { id, booked: going.length };
}

async function open(browser: Browser, club: Club, token: string, path: string): Promise<Page> {
  // A new service worker would be downloading the whole app, which a phone in use has behind it.
  const context = await browser.newContext({ ...PHONE, locale: "es-UY", serviceWorkers: "block" });
  await context.addCookies([{ name: "valka_login", value: token, url: club.url }]);
  const page = await context.newPage();
  await page.goto(club.url + path, { waitUntil: "networkidle" });
  await page.evaluate((durationThreshold) => {
    window.tapTimes = [];
    const wanted = { type: "event", durationThreshold };
    new PerformanceObserver((list) => {
      const ofTaps = list.getEntries().filter((it) => "interactionId" in it && it.interactionId);
      window.tapTimes.push(...ofTaps.map(({ duration }) => duration));
    }).observe(wanted);
  }, SHORTEST_MS);
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

async function measure(name: string, turns: number, control: (turn: number) => Locator) {
  const times = await timeTaps(name, turns, control);
  printTaps(name, times, upTo(MOST_MS, Math.max(...times), 0));
}

function printTaps(name: string, times: number[], slowest: string) {
  printCells([name, String(times.length), median(times).toFixed(0), slowest]);
}

/** A tap takes as long as the slowest of its events, as in Interaction to Next Paint. */
async function timeTaps(name: string, turns: number, control: (turn: number) => Locator) {
  const times = [];
  for (let turn = 0; turn < turns; turn++) {
    const target = control(turn);
    const reported = () => target.page().evaluate(() => window.tapTimes.splice(0));
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await sleep(BETWEEN_TAPS_MS / 2);
    const box = await target.boundingBox();
    if (!box) throw new Error(`${name}: the control is hidden.`);
    await reported();
    // Not `target.tap()`, whose checks run in the page and are slowed with it.
    await target.page().touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await sleep(BETWEEN_TAPS_MS / 2);
    // A slow tap is reported only after its paint.
    await target.page().evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    times.push(Math.max(SHORTEST_MS, ...(await reported())));
  }
  return times;
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}
