import { expect, test, vi } from "vitest";
import { lazily } from "./domain";

test("callers who ask at once share one import, and a failed one is tried again", async () => {
  const importRules = vi.fn().mockRejectedValueOnce(new Error("sin señal")).mockResolvedValue("ok");
  const { load } = lazily(importRules);

  const failed = await Promise.allSettled([load(), load()]);
  expect(failed.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await Promise.all([load(), load()])).toEqual(["ok", "ok"]);
  expect(importRules).toHaveBeenCalledTimes(2);
});
