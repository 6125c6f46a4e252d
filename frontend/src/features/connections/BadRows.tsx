import type { BadRow } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";

export function BadRows({ first, count }: { first: BadRow[]; count: number }) {
  return (
    <div role="alert" className="rounded-field bg-error/10 p-4 text-sm">
      <p className="font-semibold text-error">
        Hay {countOf(count, "fila", "filas")} con errores. No se importó nada.
      </p>
      <ul className="my-2 grid grid-cols-1 gap-1">
        {first.map(({ line, message }) => (
          <li key={line}>
            <span className="font-semibold">Línea {line}.</span> {message}
          </li>
        ))}
        {count > first.length && <li>Y {count - first.length} más.</li>}
      </ul>
      <p>Corregí el archivo y volvé a elegirlo.</p>
    </div>
  );
}
