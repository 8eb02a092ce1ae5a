import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { headOf } from "../brains/brain-files.ts";

const NAME = String.raw`[\p{L}\d_$]+`;
/** Comments and quoted texts are matched first, so that the words and braces in them do not count. */
const JAVA_TOKEN = new RegExp(
  [
    String.raw`//.*|/\*[^]*?(?:\*/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'|[{}]`,
    String.raw`\bpackage\s+(?<package>${NAME}(?:\.${NAME})*)`,
    String.raw`\b(?<public>public\s+(?:\w+\s+)?)?(?:class|interface|enum|record)\s+(?<type>${NAME})`,
    String.raw`\b(?<main>void\s+main)\b`,
  ].join("|"),
  "gu",
);

/**
 * Copies a source file to the path that its package and public class demand, because organisers rename files. The copy
 * is valid UTF-8 without a byte-order mark, which `javac` also demands.
 */
export function copyJava(file: string, sources: string): { path: string; mainClass: string } {
  const text = new TextDecoder().decode(Buffer.from(headOf(file), "latin1"));
  let depth = 0;
  let packages: string[] = [];
  let current = basename(file).replace(/\.java$/i, "");
  let main: string | undefined;
  let name = current;
  for (const { 0: token, groups = {} } of text.matchAll(JAVA_TOKEN)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (groups.main && depth === 1) main ??= current;
    else if (groups.package) packages = groups.package.split(".");
    else if (groups.type && depth === 0) {
      current = groups.type;
      if (groups.public) name = current;
    }
  }
  const path = join(sources, ...packages, `${name}.java`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return { path, mainClass: [...packages, main ?? name].join(".") };
}
