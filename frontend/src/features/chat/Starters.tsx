import { Lightbulb, MessageCircle } from "lucide-react";
import starters from "./starters.json";

export function Starters({ onPick }: { onPick: (message: string) => void }) {
  return (
    <div className="m-auto flex max-w-2xl flex-col items-center gap-4 text-center">
      <span className="icon-tile size-14 rounded-full max-sm:hidden">
        <MessageCircle size={26} />
      </span>
      <h2 className="display text-3xl">¿Qué querés entrenar?</h2>
      <ul aria-label="Temas para empezar" className="grid w-full gap-2 sm:grid-cols-2">
        {starters.map((starter) => (
          <li key={starter} className="grid">
            <button
              type="button"
              className="min-h-11 cursor-pointer rounded-field border border-base-300 bg-base-200 px-3 py-2 text-left font-medium text-sm transition-colors hover:border-primary"
              onClick={() => onPick(starter)}
            >
              {starter}
            </button>
          </li>
        ))}
      </ul>
      <p className="flex gap-2 text-left text-muted text-sm">
        <Lightbulb size={18} className="flex-none text-primary" />
        Contame qué equipamiento tenés: barra, paralelas, bandas o nada.
      </p>
    </div>
  );
}
