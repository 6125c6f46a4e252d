// Runs before each test file: matchers, clean-up, and the parts of a browser that jsdom lacks.

import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterEach } from "vitest";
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

  afterEach(() => {
    cleanup();
    setStandingToast(undefined);
    dismissToast();
    localStorage.clear();
    sessionStorage.clear();
  });
}
