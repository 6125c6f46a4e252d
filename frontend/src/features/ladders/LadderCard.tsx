import { Check, ChevronDown, Trophy } from "lucide-react";
import type { ClimbedLadder, ClimbedStep, StepState } from "@/shared/generated/types";
import { Card } from "@/shared/ui/Card";
import { CoachSeal } from "@/shared/ui/CoachSeal";
import { LessonLink } from "./LessonLink";
import { StepLink } from "./StepLink";

const STATES: Record<StepState, { label: string; look: string }> = {
  passed: { label: "Superado", look: "border-primary bg-primary text-primary-content" },
  current: { label: "Estás acá", look: "border-primary bg-primary/15 text-primary" },
  ahead: { label: "Por delante", look: "border-base-300 bg-base-200 text-muted" },
};

export function LadderCard({ ladder }: { ladder: ClimbedLadder }) {
  const current = ladder.steps.find((step) => step.state === "current");
  const steps = ladder.steps.map((step, index) => ({ ...step, number: index + 1 }));
  const confirmed = steps.findLast((step) => step.confirmation);
  return (
    <Card
      title={ladder.name}
      action={
        <span className="display text-2xl text-muted">
          <span className="text-primary">{ladder.passed_steps_count}</span> de {steps.length}
        </span>
      }
    >
      {ladder.description && <p className="-mt-2 text-muted text-sm">{ladder.description}</p>}
      <div aria-hidden className="my-4 flex h-20 items-end gap-1">
        {steps.map(({ number, state }) => (
          <span
            key={number}
            className={`flex-1 rounded-t-selector border-2 ${STATES[state].look}`}
            style={{ height: `${15 + (85 * number) / steps.length}%` }}
          />
        ))}
      </div>
      {current ? (
        <CurrentStep step={current} />
      ) : (
        <p className="flex items-center gap-2 font-semibold text-lg">
          <Trophy className="text-primary" /> ¡Escalera completa!
        </p>
      )}
      {confirmed?.confirmation && (
        <CoachSeal seal={confirmed.confirmation} what={confirmed.name} className="mt-3" />
      )}
      <details className="group mt-2 -mb-2">
        <summary className="btn btn-ghost w-full list-none">
          Todos los escalones <ChevronDown size={18} className="group-open:rotate-180" />
        </summary>
        <ol className="my-2 grid gap-3">
          {steps.map((step) => (
            <li key={step.number} className="flex items-center gap-2">
              <span
                className={`grid size-8 flex-none place-items-center rounded-full border-2 font-semibold text-sm ${STATES[step.state].look}`}
              >
                {step.state === "passed" ? <Check size={16} /> : step.number}
                <span className="sr-only">{STATES[step.state].label}</span>
              </span>
              <StepLink step={step}>
                <span className="block font-medium">{step.name}</span>
                <span className="text-muted text-sm">{step.criterion_label}</span>
                {step.confirmation && <CoachSeal seal={step.confirmation} />}
              </StepLink>
              <LessonLink lesson={step.lesson} compact />
            </li>
          ))}
        </ol>
      </details>
    </Card>
  );
}

function CurrentStep({ step }: { step: ClimbedStep }) {
  const { sets, target, measure } = step.criterion;
  const unit = measure === "reps" ? "reps" : "s";
  return (
    <div>
      <StepLink step={step} isInFocus>
        <p className="eyebrow">{STATES.current.label}</p>
        <p className="font-semibold text-lg">{step.name}</p>
        <p className="text-sm">Para superarlo: {step.criterion_label}.</p>
      </StepLink>
      <p className="mt-2 text-muted text-sm">
        {step.best === null
          ? "Todavía no registraste este ejercicio."
          : `Tu mejor serie: ${step.best} ${unit}. Series de ${target} ${unit} en una sesión: ${step.full_sets} de ${sets}.`}
      </p>
      <LessonLink lesson={step.lesson} />
    </div>
  );
}
