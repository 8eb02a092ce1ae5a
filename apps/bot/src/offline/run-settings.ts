import type { GameRules } from "@zmeika/runner";
import type { BrainSource } from "../drivers/create-driver.ts";

export interface NamedSource {
  readonly name: string;
  /** The source is null for a brain that does not start. Such a brain is in no line-up. */
  readonly source: BrainSource | null;
}

/** A thread gets these settings, which all the games of a run share. */
export interface RunSettings extends GameRules {
  readonly brains: readonly NamedSource[];
  /** If this is true, the command shows what the brains print. */
  readonly echoes: boolean;
}
