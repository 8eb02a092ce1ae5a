import { dirname, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrainSource } from "../drivers/create-driver.ts";

/** People share notes and reports, so the brain's folder is removed from stack traces. */
export function withoutFolder(source: BrainSource): (text: string) => string {
  return withoutFolders(("folders" in source ? source.folders : undefined) ?? [process.cwd()]);
}

export function withoutFolders(folders: readonly string[]): (text: string) => string {
  const prefixes = folders
    .filter((folder) => dirname(folder) !== folder)
    .flatMap((folder) => [`${pathToFileURL(folder).href}/`, folder + sep]);
  return (text) => prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ""), text);
}
