import type { NameKeys } from "../store/fold-name.ts";

// The folding is in the store's folder, because a migration needs it too.
export { keysOf, type NameKeys } from "../store/fold-name.ts";

export function areAlike(a: NameKeys, b: NameKeys): boolean {
  return a.look_key === b.look_key || a.case_key === b.case_key;
}
