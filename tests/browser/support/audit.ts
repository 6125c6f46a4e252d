// Checks what is on screen with axe, in both themes, and that it fits the width.

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { DESKTOP, PHONE } from "./fixtures";

/** Soft, so that one run reports every screen's faults. */
export async function audit(page: Page, screen: string) {
  await check(page, screen, "light");
  // Only colours differ between the themes.
  await check(page, screen, "dark", ["color-contrast", "link-in-text-block"]);
}

/** A phone in one theme and a desktop in the other, which costs half of all four. */
export async function auditBothSizes(page: Page, screen: string) {
  await page.setViewportSize(DESKTOP.viewport);
  await check(page, `${screen}, desktop`, "dark");
  await page.setViewportSize(PHONE.viewport);
  await check(page, `${screen}, phone`, "light");
}

async function check(page: Page, screen: string, colorScheme: "light" | "dark", rules?: string[]) {
  await page.evaluate(stopTransitions);
  await page.emulateMedia({ colorScheme });
  await settle(page);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect.soft(overflow, `${screen} scrolls sideways`).toBe(0);

  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const grave = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect.soft(grave, `${screen}, ${colorScheme}`).toEqual([]);
}

/** Or a colour could be measured halfway between the themes. */
function stopTransitions() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after, ::backdrop { transition: none !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Islands are drawn, their data has come, and what measures itself has seen the new size. */
async function settle(page: Page) {
  await expect(page.locator("[data-island] > script, .loading")).toHaveCount(0);
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) {
      if (animation instanceof CSSTransition) animation.finish();
    }
  });
}
