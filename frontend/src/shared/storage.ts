// JSON in the browser's storage, which may be blocked, full or hold something else.

function safeStorage(area: () => Storage) {
  return {
    read<T>(key: string): T | null {
      try {
        return JSON.parse(area().getItem(`valka:${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** Says whether the value was kept. */
    write(key: string, value: unknown): boolean {
      try {
        area().setItem(`valka:${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    keys(): string[] {
      try {
        return Object.keys(area()).flatMap((key) => /^valka:(.+)/.exec(key)?.[1] ?? []);
      } catch {
        return [];
      }
    },
    remove(key: string) {
      try {
        area().removeItem(`valka:${key}`);
      } catch {
        // Storage that cannot be opened holds nothing to remove.
      }
    },
  };
}

/** Outlives the tab. */
export const deviceStorage = safeStorage(() => localStorage);

/** Ends with the tab. */
export const tabStorage = safeStorage(() => sessionStorage);
