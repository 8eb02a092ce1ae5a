import type { Race } from "./champion/haste.ts";
import { newOpponentModel, type OpponentModel } from "./champion/opponent-model.ts";
import { noPlan, type Plan } from "./solo/solo.ts";
import type { Cell } from "./view.ts";

/** What a built-in brain keeps through one match. It is plain data, which the brain changes. */
export interface Memory {
  /** Varies its play. The same seed and the same views give the same moves. */
  readonly seed: number | null;
  readonly opponents: OpponentModel;
  readonly plan: Plan;
  readonly race: Race;
  /** Where the apple was last seen, and on which tick a slow brain notices it. */
  apple: { readonly cell: Cell | null; readonly noticedOn: number };
}

export interface Thinking {
  /** Without one, a brain learns nothing of its rivals, and no apple is new to it. */
  readonly memory?: Memory | undefined;
  /** The most positions that the champion judges for a move. */
  readonly budget?: number | undefined;
  /** Cuts a search short in live play. */
  readonly isOutOfTime?: (() => boolean) | undefined;
  /** Gets a line from the champion on what each of its moves is worth. */
  readonly explain?: ((line: string) => void) | undefined;
}

/** Without a seed, each choice by chance is drawn afresh, so no rival can foresee it. */
export function newMemory(seed: number | null = null): Memory {
  return {
    seed,
    opponents: newOpponentModel(),
    plan: noPlan(),
    race: { apple: 0, dueOn: 0, heads: [] },
    apple: { cell: null, noticedOn: 0 },
  };
}
