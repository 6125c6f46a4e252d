// The calls that change an account's credentials, or delete it.

import { api } from "@/shared/api/client";
import type {
  AccountDeletion,
  EmailChange,
  EmailChanged,
  PasswordChange,
} from "@/shared/generated/types";

export const changePassword = (change: PasswordChange) => api.put("/api/me/password", change);

export const changeEmail = (change: EmailChange) => api.put<EmailChanged>("/api/me/email", change);

export const confirmNewEmail = (token: string) =>
  api.post("/api/auth/email-confirmations", { token });

export const deleteAccount = (deletion: AccountDeletion) => api.delete("/api/me", deletion);
