import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { ApiError } from "@/shared/api/client";
import type { LinkToken } from "@/shared/generated/types";
import { FormError } from "@/shared/ui/fields";
import { Spinner } from "@/shared/ui/states";
import { confirmEmail } from "./api";
import { enter } from "./enter";
import { AskAgainButton, LinkPage } from "./LinkPage";

export function ConfirmEmail({ token }: LinkToken) {
  const { mutate, error } = useMutation({
    mutationFn: confirmEmail,
    onSuccess: ({ redirect_to }) => enter("¡Tu e-mail quedó confirmado!", redirect_to),
  });
  useEffect(() => mutate(token), [mutate, token]);

  return (
    <LinkPage title="Confirmá tu e-mail">
      {error ? <FormError message={error.message} /> : <Spinner label="Confirmando..." />}
      {error instanceof ApiError &&
        (error.isTemporary ? (
          <button type="button" className="btn btn-primary" onClick={() => mutate(token)}>
            Reintentar
          </button>
        ) : (
          <AskAgainButton mode="resend" />
        ))}
    </LinkPage>
  );
}
