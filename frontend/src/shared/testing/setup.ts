// Runs before each test file: matchers, clean-up, and the parts of a browser that jsdom lacks.

import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterAll, afterEach } from "vitest";
import { dismissToast, setStandingToast } from "@/shared/toast";

if (typeof document !== "undefined") {
  configure({ asyncUtilTimeout: 10_000 });

  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
  };
  Element.prototype.scrollIntoView = () => {};

  // A page's timers end with it. These are Node's, and would fire when jsdom is already gone.
  const timers: ReturnType<typeof setTimeout>[] = [];
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(start, _this, args) {
      const timer = Reflect.apply(start, globalThis, args);
      timers.push(timer);
      return timer;
    },
  });
  afterAll(() => {
    for (const timer of timers) clearTimeout(timer);
  });

  afterEach(() => {
    cleanup();
    setStandingToast(undefined);
    dismissToast();
    localStorage.clear();
    sessionStorage.clear();
  });
}
