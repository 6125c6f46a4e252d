// A whole program from a sheet: choose or paste it, look at what was read, import it.

import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { loadEditorDomain } from "@/shared/domain";
import { MAX_TABLE_BYTES } from "@/shared/generated/constants";
import { useGuardedClose } from "@/shared/hooks/useUnsavedGuard";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea } from "@/shared/ui/fields";
import { previewSheet } from "./api";
import { ImportPreview } from "./ImportPreview";

const EXAMPLE = [
  "Ejercicio\tSeries\tRepeticiones\tCarga\tDescanso",
  "Semana 1",
  "Día 1 - Tracción",
  "Calentamiento",
  "Remo\t2\t10\t\t45",
  "Bloque principal",
  "Dominadas\t4\t6-8\t5 kg\t2 min",
].join("\n");

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [pasted, setPasted] = useState("");
  const preview = useMutation({
    async mutationFn(source: Blob) {
      const refusal = (await loadEditorDomain()).sheetSizeError(source.size);
      if (refusal) throw new Error(refusal);
      // A copy, so that what is imported is what was previewed even if the file is saved again.
      const bytes = new Blob([await source.arrayBuffer()]);
      const fileName = source instanceof File ? source.name.replace(/\.\w+$/, "") : "";
      return { bytes, fileName, sheet: await previewSheet(bytes) };
    },
  });
  const [isImported, setImported] = useState(false);
  const close = useGuardedClose(
    !isImported && (pasted.trim() !== "" || preview.isSuccess),
    onClose,
  );

  return (
    <Dialog title="Importar planilla" wide keepOnOutsideClick guarded onClose={close}>
      {preview.data ? (
        <ImportPreview
          {...preview.data}
          onBack={preview.reset}
          onImported={() => flushSync(() => setImported(true))}
        />
      ) : (
        <form
          className="grid grid-cols-1 gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            preview.mutate(new Blob([pasted]));
          }}
        >
          <label className="relative grid justify-items-center gap-1 rounded-box border-2 border-base-300 border-dashed p-6 text-center hover:border-primary has-focus-visible:border-primary">
            <FileSpreadsheet size={32} className="text-primary" />
            <span className="font-semibold">Elegí un archivo o soltalo acá</span>
            <span className="text-muted text-sm">
              .xlsx, .csv o .tsv, de hasta {MAX_TABLE_BYTES / 2 ** 20} MB
            </span>
            <input
              type="file"
              accept=".xlsx,.csv,.tsv,.txt"
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              disabled={preview.isPending}
              onChange={({ target }) => {
                const file = target.files?.[0];
                // Cleared afterwards, so that the same file can be chosen again once mended.
                if (file)
                  preview.mutate(file, {
                    onSettled: () => {
                      target.value = "";
                    },
                  });
              }}
            />
          </label>
          <TextArea
            label="O pegá las celdas"
            hint="Separá el programa con filas «Semana 1» y «Día 1», o usá una hoja por semana."
            rows={7}
            wrap="off"
            spellCheck={false}
            style={{ tabSize: 26 }}
            placeholder={EXAMPLE}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
          <FormError message={preview.error?.message} />
          <DialogActions>
            <button type="button" className="btn" onClick={close}>
              Cancelar
            </button>
            <SubmitButton busy={preview.isPending} disabled={pasted.trim() === ""}>
              Ver vista previa
            </SubmitButton>
          </DialogActions>
        </form>
      )}
    </Dialog>
  );
}
