// An address that an admin types, or fills by uploading a file.

import { Upload } from "lucide-react";
import { useEffect, useRef } from "react";
import { Field } from "@/shared/ui/fields";
import { type UploadKind, useUpload } from "./useUpload";

const KINDS = {
  video: {
    accept: "video/mp4,video/quicktime,video/webm,.m4v,.mov",
    action: "Subir video",
    hint: "Pegá un enlace (YouTube, Instagram, TikTok, Drive...) o subí un MP4, MOV o WebM",
  },
  cover: {
    accept: "image/png,image/jpeg",
    action: "Subir imagen",
    hint: "Pegá un enlace o subí un PNG o JPG, que se achica solo",
  },
};

type Props = {
  kind: UploadKind;
  label: string;
  value: string;
  error?: string;
  onChange: (url: string) => void;
  /** Lets the form hold its save button while a file is on its way. */
  onBusyChange?: (busy: boolean) => void;
};

export function UploadField({ kind, label, value, error, onChange, onBusyChange }: Props) {
  const { accept, action, hint } = KINDS[kind];
  const upload = useUpload(kind, onChange);
  const picker = useRef<HTMLInputElement>(null);
  const busy = upload.percent !== null;
  useEffect(() => {
    onBusyChange?.(busy);
  }, [busy, onBusyChange]);

  return (
    <Field
      label={label}
      error={upload.error ?? error}
      hint={
        kind === "video" && upload.maxMegabytes
          ? `${hint} de hasta ${upload.maxMegabytes} MB.`
          : `${hint}.`
      }
    >
      {(props) => (
        <>
          <div className="flex gap-2">
            <input
              {...props}
              className="input aria-invalid:input-error min-w-0 flex-1"
              inputMode="url"
              autoComplete="off"
              placeholder="https://"
              value={value}
              disabled={busy}
              onChange={(event) => {
                upload.clearError();
                onChange(event.target.value);
              }}
            />
            <button
              type="button"
              className="btn"
              onClick={busy ? upload.cancel : () => picker.current?.click()}
            >
              {!busy && <Upload size={18} />} {busy ? "Cancelar subida" : action}
            </button>
          </div>
          <input
            ref={picker}
            type="file"
            hidden
            accept={accept}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void upload.start(file);
              // The same file can then be chosen again after a failure.
              target.value = "";
            }}
          />
          {upload.percent !== null && (
            <div className="flex items-center gap-3 text-sm tabular-nums">
              <progress
                className="progress progress-primary"
                aria-label="Progreso de la subida"
                value={upload.percent}
                max={100}
              />
              {upload.percent}%
            </div>
          )}
        </>
      )}
    </Field>
  );
}
