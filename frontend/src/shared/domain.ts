// The domain crate's rules, as two WebAssembly modules. A page loads one of them, on first use.

/** For visitors' and members' pages. */
export type Domain = typeof import("@/shared/generated/wasm/valka_domain");
/** For the admin's screens. */
export type EditorDomain = typeof import("@/shared/generated/wasm/valka_editors");

export type LazyRules<Rules> = { load: () => Promise<Rules>; loaded: () => Rules | null };

function lazily<Rules>(importRules: () => Promise<Rules>): LazyRules<Rules> {
  let rules: Rules | null = null;
  return {
    async load() {
      rules ??= await importRules();
      return rules;
    },
    loaded: () => rules,
  };
}

export const athleteRules = lazily(() => import("@/shared/generated/wasm/valka_domain"));
export const editorRules = lazily(() => import("@/shared/generated/wasm/valka_editors"));

export const loadDomain = athleteRules.load;
export const loadEditorDomain = editorRules.load;
