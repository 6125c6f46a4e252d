import { expect, PHONE, test } from "./support/fixtures";
import { visitOnce } from "./support/workout";

test.use({ ...PHONE, serviceWorkers: "allow" });

test("Chromium finds the app installable", async ({ member }) => {
  const ana = await member("Ana");
  await visitOnce(ana);
  const devtools = await ana.page.context().newCDPSession(ana.page);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  const { display, icons } = JSON.parse(manifest.data);
  expect(display).toBe("standalone");
  for (const { src } of icons) await expect(await ana.page.request.get(src)).toBeOK();

  // Tests run in a private window, which never installs anything.
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
