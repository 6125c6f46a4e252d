import { BadgeCheck } from "lucide-react";
import { confirm } from "@/shared/ui/confirm";
import { SelectField } from "@/shared/ui/fields";
import { hasSeenStep, seenStep } from "../results/confirmations";
import type { Attendee } from "../roll/attendees";
import type { Class } from "../useClass";

/** Moves someone for the day, and on a test day confirms that they passed the step. */
export function StepChoice({ taught, attendee }: { taught: Class; attendee: Attendee }) {
  const { ladder, roll, owner, stepOf, move, tap } = taught;
  const { key, name, member, isPresent } = attendee;
  if (!ladder) return null;
  const index = stepOf(attendee);
  const step = index === undefined ? undefined : ladder.steps[index];

  async function confirmStep() {
    if (!ladder || !step) return;
    const isSure = await confirm({
      title: `¿Viste a ${name} pasar «${step.name}»?`,
      description: `${step.criterion_label}. Se deshace desde su ficha de alumno, con señal.`,
      confirmLabel: "Lo vi",
    });
    if (isSure) tap(seenStep(key, ladder.id, step));
  }

  return (
    <>
      <SelectField
        label={`Su grupo de hoy en ${ladder.name}`}
        hint="Vale solo para esta clase."
        value={index ?? ""}
        onChange={({ target }) => move(key, Number(target.value))}
      >
        {index === undefined && <option value="">Sin grupo</option>}
        {ladder.steps.map((one, at) => (
          <option key={one.name} value={at}>
            {at + 1}. {one.name}
          </option>
        ))}
      </SelectField>
      {step &&
        member &&
        isPresent &&
        key !== owner.memberId &&
        (hasSeenStep(roll, key, ladder.id, step) ? (
          <p role="status" className="flex gap-2 font-semibold text-success">
            <BadgeCheck /> Escalón confirmado
          </p>
        ) : (
          <button type="button" className="btn" onClick={confirmStep}>
            <BadgeCheck size={20} /> Confirmar que pasó este escalón
          </button>
        ))}
    </>
  );
}
