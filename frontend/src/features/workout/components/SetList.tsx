import { Check, Pencil, Plus, RotateCcw } from "lucide-react";
import { describeAmount } from "@/shared/clock/words";
import { describeScore } from "@/shared/scores";
import { describeSet } from "@/shared/sets";
import {
  awaitsClock,
  blockOf,
  type Draft,
  type DraftBlock,
  isAt,
  isOpen,
  type Position,
  type Slot,
} from "../draft";

type Props = {
  draft: Draft;
  onSelect: (at: Position) => void;
  /** Absent when the workout is full. */
  onAdd?: (exerciseIndex: number) => void;
  onCorrectScore: (blockIndex: number) => void;
  onReset: (blockIndex: number) => void;
};

/** The whole session. Any set can be picked, to do it out of turn or to correct it. */
export function SetList(props: Props) {
  const { draft } = props;
  const entries = draft.exercises.flatMap(({ section }, index) => {
    const block = blockOf(draft, index);
    if (block && block.exercises[0] !== index) return [];
    const opensSection = section && section !== draft.exercises[index - 1]?.section;
    return { index, block, section: opensSection && section };
  });
  return (
    <ol className="grid grid-cols-1 gap-4">
      {entries.map(({ index, block, section }) => (
        <li key={index}>
          {section && <p className="eyebrow mb-2">{section}</p>}
          {block ? <BlockSets {...props} block={block} /> : <Sets {...props} index={index} />}
        </li>
      ))}
    </ol>
  );
}

function BlockSets({ block, ...props }: Props & { block: DraftBlock }) {
  const { draft, onCorrectScore, onReset } = props;
  const blockIndex = draft.blocks?.indexOf(block) ?? -1;
  return (
    <div className="grid grid-cols-1 gap-3 border-primary border-l-2 pl-3">
      <div className="flex items-center justify-between gap-2">
        <p className="font-semibold text-primary">{block.title}</p>
        {block.isDone && (
          <button
            type="button"
            aria-label={`Deshacer ${block.title}`}
            className="btn btn-ghost -my-2 gap-1.5 px-2 text-muted"
            onClick={() => onReset(blockIndex)}
          >
            <RotateCcw size={16} /> Deshacer
          </button>
        )}
      </div>
      {block.score && (
        <button
          type="button"
          aria-label={`Corregir el resultado: ${describeScore(block.score)}`}
          className="btn justify-self-start bg-success/10 text-success"
          onClick={() => onCorrectScore(blockIndex)}
        >
          {describeScore(block.score)} <Pencil size={16} />
        </button>
      )}
      {awaitsClock(block) ? (
        <BlockToDo {...props} block={block} />
      ) : (
        block.exercises.map((index) => <Sets key={index} {...props} index={index} />)
      )}
    </div>
  );
}

/** Its sets are the clock's to log, so it is picked as a whole. */
function BlockToDo({ draft, block, onSelect }: Props & { block: DraftBlock }) {
  const exercises = block.exercises.flatMap((index) => draft.exercises[index] ?? []);
  const isSkipped = !exercises.some(({ sets }) => sets.some(isOpen));
  return (
    <button
      type="button"
      aria-current={blockOf(draft, draft.current?.exercise) === block ? "step" : undefined}
      className={`btn relative grid h-auto grid-cols-1 justify-items-start gap-1 px-3 py-2 text-left aria-[current]:border-2 aria-[current]:border-primary ${isSkipped ? "text-muted line-through" : ""}`}
      onClick={() => onSelect({ exercise: block.exercises[0] ?? 0, set: 0 })}
    >
      <span className="sr-only">{`${block.title}, ${isSkipped ? "saltado" : "por hacer"}:`}</span>
      {exercises.map(({ name, sets: [first] }, index) => (
        <span key={index}>
          {name}{" "}
          <span className="font-normal text-muted">{first && describeAmount(first.prefill)}</span>
        </span>
      ))}
    </button>
  );
}

function Sets({ draft, index, onSelect, onAdd }: Props & { index: number }) {
  const exercise = draft.exercises[index];
  if (!exercise) return null;
  const { name, sets } = exercise;
  const nameOf = (slot: Slot) => slot.loggedAs?.name ?? name;
  const chips = sets.map((slot, set) => ({ slot, at: { exercise: index, set } }));
  return (
    <div>
      <p className="mb-1.5 font-semibold">
        {[...new Set([...sets.map(nameOf), name])].join(" → ")}
      </p>
      <div className="flex flex-wrap gap-1.5">
        {chips.map(({ slot, at }) => (
          <button
            key={at.set}
            type="button"
            aria-label={`${nameOf(slot)}, serie ${at.set + 1}: ${stateOf(slot)}`}
            aria-current={isAt(draft.current, at) ? "step" : undefined}
            className={`btn min-w-11 gap-1 px-3 aria-[current]:border-2 aria-[current]:border-primary ${slot.logged ? "bg-success/10 text-success" : ""} ${slot.skipped ? "text-muted line-through" : ""}`}
            onClick={() => onSelect(at)}
          >
            {slot.logged && <Check size={16} />}
            {slot.logged ? describeSet(slot.logged) : at.set + 1}
          </button>
        ))}
        {onAdd && blockOf(draft, index)?.format !== "amrap" && (
          <button
            type="button"
            aria-label={`Agregar una serie de ${name}`}
            className="btn btn-ghost btn-square"
            onClick={() => onAdd(index)}
          >
            <Plus size={20} />
          </button>
        )}
      </div>
    </div>
  );
}

function stateOf({ logged, skipped }: Slot) {
  if (logged) return describeSet(logged);
  return skipped ? "saltada" : "por hacer";
}
