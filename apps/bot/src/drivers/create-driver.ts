import type { Level } from "@zmeika/brains";
import { BattlesnakeDriver } from "./battlesnake/battlesnake-driver.ts";
import type { Driver } from "./driver.ts";
import { levelDriver } from "./level-driver.ts";
import { ModuleLife } from "./module/module-life.ts";
import type { Program } from "./program/launch.ts";
import { ProgramLife } from "./program/program-life.ts";
import { Supervisor } from "./supervisor.ts";

/** A brain that has been found, as plain data that can be sent to a thread. */
export type BrainSource =
  | { readonly kind: "level"; readonly level: Level; readonly budget?: number | undefined }
  | { readonly kind: "module"; readonly file: string; readonly dist: string }
  | { readonly kind: "program"; readonly program: Program; readonly startupMs: number }
  | { readonly kind: "battlesnake"; readonly url: string; readonly health: number };

export function createDriver(source: BrainSource): Driver {
  switch (source.kind) {
    case "level":
      return levelDriver(source.level, source.budget);
    case "module":
      return new Supervisor((terms) => new ModuleLife(source.dist, source.file, terms));
    case "program":
      return new Supervisor((terms) => new ProgramLife(source.program, source.startupMs, terms));
    case "battlesnake":
      return new BattlesnakeDriver(source.url, source.health);
  }
}

/** Null for a brain that is no one file. */
export function fileOf(source: BrainSource): string | null {
  if (source.kind === "module") return source.file;
  return source.kind === "program" && "file" in source.program ? source.program.file : null;
}
