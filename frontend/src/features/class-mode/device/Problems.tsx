import { countOf } from "@/shared/numbers";
import { changeOutbox, type Outbox, type Problem } from "@/shared/offline/classes/outbox";
import { sendRolls } from "@/shared/offline/classes/send";
import type { Owner } from "@/shared/offline/classes/stores";
import { confirm } from "@/shared/ui/confirm";
import { describeResult } from "../results/words";

/** Each different line, and how many times it came. */
function linesOf(problems: Problem[]) {
  const lines = new Map<string, number>();
  for (const { message, tap } of problems) {
    const line = tap?.list === "results" ? `${message} ${describeResult(tap.item)}` : message;
    lines.set(line, (lines.get(line) ?? 0) + 1);
  }
  return lines;
}

/** What the server would not store, until the coach has read it or decided what to do. */
export function Problems({ owner, outbox }: { owner: Owner; outbox: Outbox }) {
  const { problems, refusal, taps } = outbox;
  if (problems.length === 0 && !refusal) return null;
  const changes = countOf(taps.length, "cambio", "cambios");

  function retry() {
    changeOutbox(owner, () => ({ refusal: undefined }));
    void sendRolls(owner.memberId);
  }

  async function discard() {
    const question = { title: `¿Descartar ${changes}?`, confirmLabel: "Descartar" };
    if (await confirm({ ...question, description: "No se puede deshacer.", destructive: true }))
      changeOutbox(owner, () => ({ taps: [], refusal: undefined }));
  }

  return (
    <div role="alert" className="mb-3 grid gap-2 rounded-box bg-error/10 p-3 text-sm">
      <p className="font-semibold text-error">Esto no se guardó</p>
      {problems.length > 0 && (
        <>
          <ul className="grid gap-1">
            {[...linesOf(problems)].map(([line, times]) => (
              <li key={line}>
                {line} {times > 1 && `(${times} veces)`}
              </li>
            ))}
          </ul>
          <button
            type="button"
            className="btn"
            onClick={() => changeOutbox(owner, () => ({ problems: [] }))}
          >
            Entendido
          </button>
        </>
      )}
      {refusal && (
        <>
          <p>
            {refusal} En este teléfono {taps.length === 1 ? "queda" : "quedan"} {changes}.
          </p>
          <div className="flex gap-2 *:flex-1">
            <button type="button" className="btn" onClick={discard}>
              Descartar
            </button>
            <button type="button" className="btn btn-primary" onClick={retry}>
              Reintentar
            </button>
          </div>
        </>
      )}
    </div>
  );
}
