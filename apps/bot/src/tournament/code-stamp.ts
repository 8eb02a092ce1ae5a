import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import { codeFilesOf } from "./code-files.ts";

/** A larger file would take too long to read. Its change time, which no copy can keep, stands for its content. */
const MOST_BYTES = 16 * 1024 * 1024;

/** The stamp changes when a brain's code changes. It does not change when the same code is only saved again. */
export function codeStampOf(brain: string): string {
  const files = codeFilesOf(brain);
  const hash = createHash("sha256").update(brain);
  for (const file of files) {
    const { size, ctimeMs } = statSync(file);
    hash.update(`\n${relative(dirname(files[0] ?? ""), file)} ${size}\n`);
    hash.update(size > MOST_BYTES ? String(ctimeMs) : readFileSync(file));
  }
  return hash.digest("hex");
}
