import { Camera } from "lucide-react";
import { useEffect, useState } from "react";
import { loadDomain } from "@/shared/domain";
import { Avatar } from "@/shared/ui/Avatar";
import { FormError } from "@/shared/ui/fields";

const SIGNATURE_BYTES = 16;

/** A new photo, `null` for none, or `undefined` to keep the saved one. */
export type PhotoChoice = File | null | undefined;

type Props = {
  name: string;
  savedUrl: string | null;
  choice: PhotoChoice;
  error?: string;
  onChoose: (choice: PhotoChoice) => void;
};

export function AvatarPicker({ name, savedUrl, choice, error, onChoose }: Props) {
  const [refusal, setRefusal] = useState<string>();
  const previewUrl = useObjectUrl(choice);
  const shownUrl = choice === undefined ? savedUrl : previewUrl;

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const signature = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
    // Without the WebAssembly the server still checks it.
    const domain = await loadDomain().catch(() => undefined);
    const message = domain?.avatarError(file.size, signature);
    setRefusal(message);
    if (!message) onChoose(file);
    input.value = "";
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
              <button type="button" className="btn btn-ghost" onClick={() => onChoose(null)}>
                Quitar
              </button>
            )}
          </div>
          <p className="text-muted text-sm">PNG o JPG, hasta 5 MB.</p>
        </div>
      </div>
      <FormError message={refusal ?? error} />
    </div>
  );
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
