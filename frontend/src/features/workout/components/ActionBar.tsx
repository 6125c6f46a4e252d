import type { ReactNode } from "react";

/** On a phone it stays under the thumb, in the same place for every set. */
export function ActionBar({ children }: { children: ReactNode }) {
  return (
    <div className="grid gap-2 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-10 max-lg:border-base-300 max-lg:border-t max-lg:bg-base-100 max-lg:p-3 max-lg:pb-[max(0.75rem,env(safe-area-inset-bottom))]">
      {children}
    </div>
  );
}
