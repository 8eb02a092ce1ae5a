import type { Level } from "@zmeika/brains";
import { battlesnakeDriver } from "../battlesnake/battlesnake-driver.ts";
import type { Driver } from "./driver.ts";
import { levelDriver } from "./level-driver.ts";
import { ModuleDriver } from "./module-driver.ts";

/** A brain that has been checked, as plain data that can be sent to a thread. */
export type BrainSource =
  | { readonly kind: "level"; readonly level: Level; readonly budget?: number | undefined }
  | { readonly kind: "module"; readonly url: string; readonly dist: string }
  | { readonly kind: "battlesnake"; readonly url: string; readonly health: number };

export function createDriver(source: BrainSource): Driver {
  switch (source.kind) {
    case "level":
      return levelDriver(source.level, source.budget);
    case "module":
      return new ModuleDriver(source.dist, source.url);
    case "battlesnake":
      return battlesnakeDriver(source.url, source.health);
  }
}
