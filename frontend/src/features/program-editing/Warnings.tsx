import { TriangleAlert } from "lucide-react";
import type { TableWarning } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";

const MAX_SHOWN = 100;

export function Warnings({ warnings }: { warnings: TableWarning[] }) {
  if (warnings.length === 0) return null;
  const messages = [...new Set(warnings.map(({ message }) => message))];
  return (
    <div role="status" className="rounded-field bg-warning/10 p-3 text-sm">
      <p className="flex gap-2 font-semibold">
        <TriangleAlert size={20} className="text-warning" />
        {countOf(messages.length, "cosa", "cosas")} para revisar
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0} className="wrap-anywhere mt-2 max-h-44 space-y-1 overflow-y-auto">
        {messages.slice(0, MAX_SHOWN).map((message) => (
          <li key={message}>{message}</li>
        ))}
        {messages.length > MAX_SHOWN && <li>Y {messages.length - MAX_SHOWN} más.</li>}
      </ul>
    </div>
  );
}
