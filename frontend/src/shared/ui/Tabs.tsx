import { type KeyboardEvent, type ReactNode, useId } from "react";

type Props<Id extends string> = {
  /** Names the group for screen readers. */
  label: string;
  tabs: readonly { id: Id; label: ReactNode }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** The selected tab's content. */
  children: ReactNode;
};

export function Tabs<Id extends string>({ label, tabs, selected, onSelect, children }: Props<Id>) {
  const prefix = useId();

  function moveWithKeys(event: KeyboardEvent) {
    const at = tabs.findIndex((tab) => tab.id === selected);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : tabs.at(index % tabs.length);
    if (!next) return;
    event.preventDefault();
    onSelect(next.id);
    document.getElementById(`${prefix}-${next.id}`)?.focus();
  }

  return (
    <div className="min-w-0">
      <div
        role="tablist"
        aria-label={label}
        className="mb-5 flex overflow-x-auto shadow-[inset_0_-1px_var(--color-base-300)]"
        onKeyDown={moveWithKeys}
      >
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`${prefix}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={`${prefix}-panel`}
            tabIndex={tab.id === selected ? 0 : -1}
            className="flex min-h-11 flex-auto cursor-pointer items-center justify-center gap-2 whitespace-nowrap border-transparent border-b-2 px-2.5 font-semibold text-muted text-sm -outline-offset-2 hover:text-base-content aria-selected:border-primary aria-selected:text-primary sm:flex-none sm:px-4"
            onClick={() => onSelect(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={`${prefix}-panel`} role="tabpanel" aria-labelledby={`${prefix}-${selected}`}>
        {children}
      </div>
    </div>
  );
}
