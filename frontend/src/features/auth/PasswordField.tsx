import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { site } from "@/shared/site";
import { Field } from "@/shared/ui/fields";

type Props = { label?: string; error?: string; isNew?: boolean } & ComponentProps<"input">;

export function PasswordField({ label = "Contraseña", error, isNew, ...input }: Props) {
  const [visible, setVisible] = useState(false);
  const hint = isNew ? `Al menos ${site().minPasswordLength} caracteres.` : undefined;
  return (
    <Field label={label} error={error} hint={hint}>
      {(props) => (
        <div className="relative">
          <input
            type={visible ? "text" : "password"}
            autoComplete={isNew ? "new-password" : "current-password"}
            autoCapitalize="none"
            className="input aria-invalid:input-error w-full pr-12"
            {...props}
            {...input}
          />
          <button
            type="button"
            aria-label="Mostrar lo que escribo"
            aria-pressed={visible}
            className="absolute inset-y-0 right-0 z-10 grid w-11 cursor-pointer place-items-center text-muted"
            onClick={() => setVisible(!visible)}
          >
            {visible ? <EyeOff size={20} /> : <Eye size={20} />}
          </button>
        </div>
      )}
    </Field>
  );
}
