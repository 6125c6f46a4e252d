import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { Domain } from "@/shared/domain";
import type { RollResult } from "@/shared/generated/types";
import { toast } from "@/shared/toast";
import { Dialog } from "@/shared/ui/Dialog";
import { FormError, SelectField } from "@/shared/ui/fields";
import { CLEAR_OF_ACTIONS, StickyActions } from "@/shared/ui/StickyActions";
import { newUuid } from "@/shared/uuid";
import type { Attendee } from "../roll/attendees";
import type { Class } from "../useClass";
import type { Session } from "../useSession";
import { AmrapResult } from "./AmrapResult";
import { choicesFor, TYPED } from "./choices";
import type { Outcome } from "./form";
import { SetResult } from "./SetResult";

type Props = {
  domain: Domain;
  taught: Class;
  session: Session;
  attendee: Attendee;
  /** The one to correct. */
  result: RollResult | undefined;
  lastChoice: string;
  onChoose: (key: string) => void;
  onClose: () => void;
};

export function ResultDialog({ domain, taught, session, attendee, result, ...props }: Props) {
  const { ladder, pack, stepOf, tap } = taught;
  // Made once, so that a second tap on the button saves the same result again.
  const [id] = useState(() => result?.id ?? newUuid());
  const ownStep = ladder?.steps[stepOf(attendee) ?? -1];
  const choices = choicesFor(ownStep, ladder, session, pack.guides);
  const [firstKey] = useState(() => {
    if (!result) return props.lastChoice;
    const name = result.score?.title ?? result.sets[0]?.exercise;
    // Two AMRAPs of one length have one title.
    const scored = choices.find(
      ({ amrap }) => amrap && domain.amrapKey(amrap.seconds, amrap.round) === result.score?.key,
    );
    return (scored ?? choices.find(({ label }) => label === name))?.key ?? TYPED;
  });
  const [key, setKey] = useState(firstKey);
  const [error, setError] = useState<string>();
  const choice = choices.find((one) => one.key === key) ?? choices[0];
  if (!choice) return null;
  const earlier = key === firstKey ? result : undefined;

  function store({ confirmations = [], ...done }: Outcome) {
    const item = { id, member_id: attendee.key, ...done, at: new Date().toISOString() };
    tap({ list: "results", item }, ...confirmations);
  }

  function save(outcome: Outcome | string) {
    if (typeof outcome === "string") return setError(outcome);
    store(outcome);
    if (!result) props.onChoose(key);
    props.onClose();
  }

  function remove({ sets, score }: RollResult) {
    store({ sets: [] });
    props.onClose();
    const action = { label: "Deshacer", onClick: () => store({ sets, score }) };
    toast({ title: "Resultado borrado", action });
  }

  const actions = (
    <>
      <FormError message={error} />
      <StickyActions>
        {result && (
          <button type="button" className="btn h-14" onClick={() => remove(result)}>
            <Trash2 size={20} /> Borrar
          </button>
        )}
        <button type="submit" className="btn btn-primary h-14 text-lg">
          Guardar
        </button>
      </StickyActions>
    </>
  );
  const form = { domain, earlier, actions, onSave: save };

  return (
    <Dialog title={attendee.name} onClose={props.onClose}>
      <div className={`grid grid-cols-1 gap-2 ${CLEAR_OF_ACTIONS}`}>
        <SelectField
          label="Ejercicio"
          className="-mt-2"
          value={choice.key}
          onChange={({ target }) => {
            setKey(target.value);
            setError(undefined);
          }}
        >
          {choices.map((one) => (
            <option key={one.key} value={one.key}>
              {one.label}
            </option>
          ))}
        </SelectField>
        {choice.amrap ? (
          <AmrapResult key={choice.key} title={choice.label} {...choice.amrap} {...form} />
        ) : (
          <SetResult
            key={choice.key}
            choice={choice}
            taught={taught}
            memberId={attendee.key}
            {...form}
          />
        )}
      </div>
    </Dialog>
  );
}
