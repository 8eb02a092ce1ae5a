import { dirname, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrainSource } from "../drivers/create-driver.ts";

/** People share notes and reports, so the brain's folder is removed from stack traces. */
export function withoutFolder(source: BrainSource): (text: string) => string {
  const folder = "file" in source && source.file ? dirname(source.file) : process.cwd();
  if (dirname(folder) === folder) return (text) => text;
  const url = `${pathToFileURL(folder).href}/`;
  return (text) => text.replaceAll(url, "").replaceAll(folder + sep, "");
}
