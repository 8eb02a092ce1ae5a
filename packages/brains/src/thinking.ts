import { noTempers, type Tempers } from "./champion/temper.ts";
import { noPlan, type Plan } from "./solo/solo.ts";
import type { Cell } from "./view.ts";

/** What a built-in brain keeps through one match. It is plain data, which the brain changes. */
export interface Memory {
  /** Varies its play. The same seed and the same views give the same moves. */
  readonly seed: number;
  readonly tempers: Tempers;
  readonly plan: Plan;
  /** Where the apple was last seen, and on which tick it came there. */
  apple: { readonly cell: Cell | null; readonly since: number };
}

export interface Thinking {
  /** Without one, a brain learns nothing of its rivals, and no apple is new to it. */
  readonly memory?: Memory | undefined;
  /** The most positions that the champion judges for a move. */
  readonly budget?: number | undefined;
  /** Cuts a search short in live play. */
  readonly isOutOfTime?: (() => boolean) | undefined;
}

/** Without a seed it draws one, which no rival can know. */
export function newMemory(seed = Math.floor(Math.random() * 2 ** 31)): Memory {
  return { seed, tempers: noTempers(), plan: noPlan(), apple: { cell: null, since: 0 } };
}
