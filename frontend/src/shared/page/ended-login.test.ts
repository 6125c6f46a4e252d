import { screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { api } from "@/shared/api/client";
import { refusal, stubApi } from "@/shared/testing/render";
import { dismissToast, toastError } from "@/shared/toast";
import { forgetEndedLogin, offerSignInWith } from "./ended-login";

const signedOut = refusal(401, "Debes iniciar sesión.");
const notice = () => screen.queryByText("Iniciá sesión de nuevo");
const poll = () => api.get("/api/unread-messages").catch(() => {});

beforeEach(() => {
  document.body.dataset.memberId = "ana";
  offerSignInWith(vi.fn());
  forgetEndedLogin();
  stubApi({
    "GET /api/unread-messages": signedOut,
    "POST /api/records": signedOut,
    "POST /api/auth/login": signedOut,
  });
});

test("a closed notice stays away from polling, and comes back with a failed save", async () => {
  await poll();
  expect(notice()).toBeVisible();
  dismissToast();
  await poll();
  expect(notice()).toBeNull();
  await api.post("/api/records").catch((error) => toastError("Error", error));
  expect(notice()).toBeVisible();
});

test("neither a wrong password nor a visitor's refusal is an ended login", async () => {
  await api.post("/api/auth/login").catch(() => {});
  delete document.body.dataset.memberId;
  await poll();
  expect(notice()).toBeNull();
});
