import { dirname, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrainSource, fileOf } from "../drivers/create-driver.ts";

/** Notes and reports get passed round, so their stack traces lose the folder in which the brain lies. */
export function withoutFolder(source: BrainSource): (text: string) => string {
  const file = fileOf(source);
  const folder = file === null ? process.cwd() : dirname(file);
  if (dirname(folder) === folder) return (text) => text;
  const url = `${pathToFileURL(folder).href}/`;
  return (text) => text.replaceAll(url, "").replaceAll(folder + sep, "");
}
