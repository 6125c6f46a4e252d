// The screen where an admin says who the club is, and when and where it trains.

import { CalendarClock, Flag, Images, MessageCircle, ShieldCheck } from "lucide-react";
import { type ComponentProps, useEffect, useState } from "react";
import type { ClubScreen } from "@/shared/generated/types";
import { useUnsavedGuard } from "@/shared/hooks/useUnsavedGuard";
import { toast, toastOnNextPage } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { FormError, SubmitButton, TextArea, TextField } from "@/shared/ui/fields";
import { PageHeader } from "@/shared/ui/PageHeader";
import { Clashes } from "./Clashes";
import { LABELS, type TextName } from "./draft";
import { LogoField } from "./LogoField";
import { PhotoList } from "./PhotoList";
import { useClubForm } from "./useClubForm";
import { ZoneField } from "./ZoneField";

const SAVED = { title: "Datos del club guardados" };

export function ClubEditor({ club: first, max_photos, time_zones }: ClubScreen) {
  const [isRebranded, setRebranded] = useState(false);
  const { club, form, hasChanges, clashes, keepTheirs } = useClubForm(first, (saved) => {
    if (saved.name === first.name && saved.logo_url === first.logo_url) toast(SAVED);
    else setRebranded(true);
  });
  const [uploads, setUploads] = useState(0);
  const countUpload = (busy: boolean) => setUploads((count) => count + (busy ? 1 : -1));
  useUnsavedGuard(hasChanges);
  // The server draws the name and the logo around this screen.
  useEffect(() => {
    if (!isRebranded) return;
    toastOnNextPage(SAVED);
    location.reload();
  }, [isRebranded]);

  function field(name: TextName, hint?: string) {
    const setting = club.fixed[name];
    return {
      ...form.field(name),
      label: LABELS[name],
      readOnly: setting !== undefined,
      className: setting ? "*:read-only:[input,textarea]:bg-base-200" : undefined,
      hint: setting ? `Lo fija el servidor, con ${setting}. Acá no se puede cambiar.` : hint,
      autoComplete: "off",
    };
  }
  const { readOnly: _neverFixed, ...zone } = field(
    "time_zone",
    "La de las fechas del sitio, y la de los miembros nuevos que no indican otra.",
  );

  return (
    <form noValidate onSubmit={form.onSubmit} className="mx-auto max-w-2xl **:scroll-mb-40!">
      <PageHeader
        title="Datos del club"
        subtitle="Se ven en el sitio, los correos y la app. Lo que dejes vacío no se muestra."
        back={{ href: "/admin", label: "Administración" }}
      />
      {/* What was typed during a save would be replaced by its answer. */}
      <fieldset disabled={form.isSubmitting} className="grid min-w-0 grid-cols-1 gap-4">
        <Group title="El club" icon={Flag}>
          <TextField {...field("name")} />
          <TextField {...field("town", "El sitio dice «Calistenia en» y este nombre.")} />
          <LogoField
            url={form.values.logo_url}
            error={form.errors.logo_url}
            onChange={(url) => form.set("logo_url", url)}
            onBusyChange={countUpload}
          />
        </Group>
        <Group title="Cuándo y dónde" icon={CalendarClock}>
          <TextArea
            {...field(
              "schedule",
              "Una línea por grupo o por día. Se ve al abrir la portada, mientras no haya clases semanales en Clases y horario.",
            )}
            placeholder={"Lunes y miércoles, 19:00\nSábados, 10:00"}
          />
          <TextField {...field("address")} placeholder="La plaza, el parque o la dirección" />
          <TextField
            {...field("map_url", "Buscá el lugar en tu app de mapas, tocá Compartir y pegalo acá.")}
            inputMode="url"
            placeholder="https://"
          />
          <ZoneField {...zone} zones={time_zones} onPick={(own) => form.set("time_zone", own)} />
        </Group>
        <Group title="Contacto" icon={MessageCircle}>
          <TextField
            {...field("phone", "Con el código del país. El botón del sitio abre un chat con él.")}
            type="tel"
          />
          <TextField
            {...field("email", "También recibe las consultas de privacidad.")}
            type="email"
          />
          <TextField {...field("hours", "Cuándo responden los mensajes.")} />
        </Group>
        <Group title="Cuidado" icon={ShieldCheck}>
          <TextField
            {...field("minimum_age", "Con menos años no se puede crear una cuenta.")}
            inputMode="numeric"
          />
          <TextField
            {...field("emergency_number", "El asistente indica llamarlo ante una emergencia.")}
            type="tel"
          />
        </Group>
        <Group title="Fotos de la portada" icon={Images}>
          <PhotoList
            photos={form.values.photos}
            max={max_photos}
            error={form.errors.photos}
            onChange={(photos) => form.set("photos", photos)}
            onBusyChange={countUpload}
          />
        </Group>
        {clashes.length > 0 && <Clashes clashes={clashes} onKeepTheirs={keepTheirs} />}
      </fieldset>
      <div className="sticky bottom-[calc(4rem+env(safe-area-inset-bottom))] z-10 mt-4 grid gap-2 border-base-300 border-t bg-base-200 py-3 lg:bottom-0">
        <FormError message={form.error} />
        <div className="flex justify-end gap-2">
          <a href={club.path} className="btn btn-ghost">
            Ver en el sitio
          </a>
          <SubmitButton busy={form.isSubmitting} disabled={uploads > 0} className="max-sm:flex-1">
            Guardar
          </SubmitButton>
        </div>
      </div>
    </form>
  );
}

function Group({ children, ...card }: ComponentProps<typeof Card>) {
  return (
    <Card {...card}>
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </Card>
  );
}
