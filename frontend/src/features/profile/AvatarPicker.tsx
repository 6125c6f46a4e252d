import { Camera } from "lucide-react";
import { useEffect, useState } from "react";
import { loadDomain } from "@/shared/domain";
import { toastError } from "@/shared/toast";
import { Avatar } from "@/shared/ui/Avatar";
import { FormError } from "@/shared/ui/fields";
import { shrinkPhoto } from "@/shared/uploads/shrink-photo";

const SIGNATURE_BYTES = 16;
/** More than the server keeps, and few enough bytes to travel with the form. */
const PHOTO_PIXELS = 150_000;

/** A new photo, `null` for none, or `undefined` to keep the saved one. */
export type PhotoChoice = Blob | null | undefined;

type Props = {
  name: string;
  savedUrl: string | null;
  choice: PhotoChoice;
  error?: string;
  /** Lets the form hold its save button while a photo is being shrunk. */
  onBusyChange: (busy: boolean) => void;
  onChoose: (choice: PhotoChoice) => void;
};

export function AvatarPicker({ name, savedUrl, choice, error, onBusyChange, onChoose }: Props) {
  const [refusal, setRefusal] = useState<string>();
  const previewUrl = useObjectUrl(choice);
  const shownUrl = choice === undefined ? savedUrl : previewUrl;

  function choose(photo: Blob | null) {
    setRefusal(undefined);
    onChoose(photo);
  }

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    onBusyChange(true);
    const photo = await shrinkPhoto(file, PHOTO_PIXELS, "image/jpeg").finally(() =>
      onBusyChange(false),
    );
    input.value = "";
    if (photo) return choose(photo);
    const message = await whyUnreadable(file);
    setRefusal(message);
    toastError("No se pudo subir el avatar.", null, message);
  }

  return (
    <div className="grid gap-3">
      <div className="flex items-center gap-4">
        <Avatar name={name} photoUrl={shownUrl} size="xl" />
        <div className="grid justify-items-start gap-1">
          <div className="flex flex-wrap gap-1">
            <label className="btn btn-outline outline-offset-2 has-focus-visible:outline-2">
              <Camera size={18} /> Elegir foto
              <input
                type="file"
                accept="image/png,image/jpeg"
                className="sr-only"
                onChange={(event) => pick(event.target)}
              />
            </label>
            {shownUrl && (
              <button type="button" className="btn btn-ghost" onClick={() => choose(null)}>
                Quitar
              </button>
            )}
          </div>
          <p className="text-muted text-sm">PNG o JPG. Se achica sola.</p>
        </div>
      </div>
      <FormError message={refusal ?? error} />
    </div>
  );
}

async function whyUnreadable(file: File) {
  const damaged = "La imagen está dañada o incompleta. Probá con otro archivo.";
  try {
    const signature = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
    return (await loadDomain()).avatarError(file.size, signature) ?? damaged;
  } catch {
    return damaged;
  }
}

function useObjectUrl(file: PhotoChoice) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const created = file ? URL.createObjectURL(file) : undefined;
    setUrl(created);
    return () => {
      if (created) URL.revokeObjectURL(created);
    };
  }, [file]);
  return url;
}
