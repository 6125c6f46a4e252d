// Signs in over the open page, which keeps whatever was typed there.

import { useQueryClient } from "@tanstack/react-query";
import { useForm } from "@/shared/hooks/useForm";
import { forgetEndedLogin, hasLoginEnded, showEndedLogin } from "@/shared/page/ended-login";
import { tellOtherTabs } from "@/shared/page/logins";
import { restartPush } from "@/shared/push/start";
import { toast, toastError } from "@/shared/toast";
import { Dialog } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextField } from "@/shared/ui/fields";
import { viewer } from "@/shared/viewer";
import { CodeField } from "./CodeField";
import { PasswordField } from "./PasswordField";
import { enterAs, signIn, useCodeRequest } from "./sign-in";

const GREETING = "¡Bienvenido de vuelta!";

export function SignInAgain({ onClose }: { onClose: () => void }) {
  const client = useQueryClient();
  const code = useCodeRequest();
  // Only the server checks it: an admin's page must not load the athletes' WebAssembly too.
  const form = useForm({
    initial: { email: "", password: "", code: "" },
    async submit(values) {
      const me = await code.send(signIn, values);
      if (!me) return;
      if (me.id !== viewer()?.id) return enterAs(me, GREETING);
      forgetEndedLogin();
      tellOtherTabs("signed-in");
      restartPush();
      onClose();
      toast({ title: GREETING, description: "Si estabas guardando algo, guardalo de nuevo." });
      void client.refetchQueries({ predicate: ({ state }) => state.status === "error" });
    },
    onError: (error) => toastError("No se pudo iniciar sesión", error),
  });

  function close() {
    onClose();
    if (hasLoginEnded()) showEndedLogin();
  }

  return (
    <Dialog
      title="Iniciar Sesión"
      description="Tu acceso venció o se cerró desde otro dispositivo. Entrá y seguí donde estabas."
      onClose={close}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <TextField
          label="E-mail"
          type="email"
          autoComplete="username"
          data-autofocus
          {...form.field("email")}
        />
        <PasswordField {...form.field("password")} />
        {code.isAsked && <CodeField autoFocus {...form.field("code")} />}
        <FormError message={form.error} />
        <SubmitButton busy={form.isSubmitting}>Iniciar Sesión</SubmitButton>
        {/* In another tab, so that this one keeps its text. */}
        <a
          href="/?dialog=auth"
          target="_blank"
          rel="noopener"
          className="btn btn-ghost text-primary"
        >
          Olvidé mi contraseña
        </a>
      </form>
    </Dialog>
  );
}
