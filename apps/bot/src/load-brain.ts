import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Brain, BRAINS, isLevel, LEVELS } from "@zmeika/brains";

export class BrainError extends Error {
  override readonly name = "BrainError";
}

/** `source` is a level's name or a module's path. */
export async function loadBrain(source: string): Promise<Brain> {
  if (isLevel(source)) return BRAINS[source];
  if (!existsSync(source))
    throw new BrainError(`There is no brain ${source}. Give ${LEVELS.join(", ")}, or the path of a module.`);
  let module: { default?: unknown };
  try {
    module = (await import(pathToFileURL(source).href)) as { default?: unknown };
  } catch (error) {
    throw new BrainError(
      `Cannot load the brain ${source}: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
  if (typeof module.default !== "function")
    throw new BrainError(`${source} must export a function as its default.`);
  return module.default as Brain;
}
