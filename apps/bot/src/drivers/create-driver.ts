import type { Level } from "@zmeika/brains";
import { type Driver, levelDriver, Supervisor } from "@zmeika/runner";
import { BattlesnakeDriver } from "./battlesnake/battlesnake-driver.ts";
import { ModuleInstance } from "./module/module-instance.ts";
import type { Program } from "./process/launch.ts";
import { ProgramInstance } from "./program-instance.ts";

/** A brain that the user gave as a file, a folder or an archive has these fields. */
interface Files {
  /** Paths inside these folders are shortened in messages. */
  readonly folders?: readonly string[];
  /** If the brain runs from a copy of its files, this is the copy's hash. */
  readonly copyStamp?: string | undefined;
}

/** A BrainSource describes a brain as plain data, so that it can be sent to a thread. */
export type BrainSource =
  | { readonly kind: "level"; readonly level: Level; readonly budget?: number | undefined }
  | ({ readonly kind: "module"; readonly program: Program } & Files)
  | ({ readonly kind: "program"; readonly program: Program; readonly startupMs: number } & Files)
  | { readonly kind: "battlesnake"; readonly url: string; readonly health: number };

export function createDriver(source: BrainSource): Driver {
  switch (source.kind) {
    case "level":
      return levelDriver(source.level, source.budget);
    case "module":
      return new Supervisor((terms) => new ModuleInstance(source.program, terms));
    case "program":
      return new Supervisor((terms) => new ProgramInstance(source.program, source.startupMs, terms));
    case "battlesnake":
      return new BattlesnakeDriver(source.url, source.health);
  }
}
