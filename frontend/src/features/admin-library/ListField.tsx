// Edits a list. Each item has its own box and keeps its commas; only newly typed text is split.

import { Plus, X } from "lucide-react";
import type { EditorDomain } from "@/shared/domain";
import { useEditorDomain } from "@/shared/hooks/useDomain";
import { countOf } from "@/shared/numbers";
import { TextArea } from "@/shared/ui/fields";
import { GrowingTextArea } from "@/shared/ui/GrowingTextArea";

export type ListDraft = { items: string[]; typed: string };

export function itemsOf(domain: EditorDomain, { items, typed }: ListDraft) {
  return [...items, ...domain.splitList(typed)];
}

type Props = {
  legend: string;
  addLabel: string;
  value: ListDraft;
  error?: string;
  onChange: (value: ListDraft) => void;
};

export function ListField({ legend, addLabel, value, error, onChange }: Props) {
  const { items, typed } = value;
  const pending = useEditorDomain()?.splitList(typed) ?? [];
  const setItems = (next: string[]) => onChange({ typed, items: next });

  return (
    <fieldset className="min-w-0 space-y-2 rounded-box border border-base-300 p-3">
      <legend className="mb-0 px-1 font-semibold text-sm">{legend}</legend>
      {items.map((item, index) => (
        <div key={index} className="flex items-center gap-1">
          <GrowingTextArea
            aria-label={`${legend} ${index + 1}`}
            rows={2}
            className="textarea min-h-11 min-w-0 flex-1"
            value={item}
            onChange={(event) =>
              setItems(items.map((old, at) => (at === index ? event.target.value : old)))
            }
          />
          <button
            type="button"
            aria-label={`Quitar: ${legend} ${index + 1}`}
            className="btn btn-ghost btn-square"
            onClick={() => setItems(items.filter((_, at) => at !== index))}
          >
            <X size={18} />
          </button>
        </div>
      ))}
      <TextArea
        label={addLabel}
        rows={2}
        value={typed}
        error={error}
        hint={
          pending.length > 1
            ? `Se guardan como ${countOf(pending.length, "elemento", "elementos")}.`
            : "Separá con comas, o escribí un elemento por línea."
        }
        onChange={(event) => onChange({ items, typed: event.target.value })}
      />
      {pending.length > 1 && !typed.includes("\n") && (
        <button
          type="button"
          className="btn btn-sm"
          onClick={() => onChange({ items: [...items, typed], typed: "" })}
        >
          <Plus size={16} /> Agregar como una sola frase
        </button>
      )}
    </fieldset>
  );
}
