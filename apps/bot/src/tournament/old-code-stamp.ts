import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isFolder } from "../brains/brain-files.ts";
import { EXEC } from "../brains/find-brain.ts";
import { CODE_ENDING, codeFilesOf } from "./code-files.ts";

/** These files are not part of a bot, or the bot writes them while it plays. */
const IGNORED = /^\.|^(node_modules|venv|__pycache__)$|\.(log|txt)$/i;
const MOST_FILES = 5000;

/**
 * Returns the stamp that version 0.2 gave a brain, so that a tournament which that version began keeps its games. That
 * stamp overlooks some code, so the result is empty if such code has changed since the ledger was begun.
 */
export function oldCodeStampOf(brain: string, ledgerFile: string): string {
  if (!existsSync(ledgerFile)) return "";
  try {
    return stampOf(brain, ledgerFile);
  } catch {
    // Such a brain could not be stamped then either, so it has no games.
    return "";
  }
}

function stampOf(brain: string, ledgerFile: string): string {
  const paths = pathsOf(brain);
  const hash = createHash("sha256").update(brain);
  for (const path of paths) {
    if (!existsSync(path)) continue;
    const stats = statSync(path);
    if (!stats.isDirectory()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    else if (paths.length < MOST_FILES) paths.push(...namesIn(path).map((name) => join(path, name)));
  }
  const { birthtimeMs, mtimeMs } = statSync(ledgerFile);
  const seen = new Set(paths.map((path) => resolve(path)));
  const overlooked = codeFilesOf(brain).filter((file) => !seen.has(file) && CODE_ENDING.test(file));
  return overlooked.some((file) => statSync(file).ctimeMs > (birthtimeMs || mtimeMs))
    ? ""
    : hash.digest("hex");
}

function pathsOf(brain: string): string[] {
  if (brain.startsWith(EXEC)) {
    // A folder belongs to the bot only if it is inside the current folder.
    const isOwn = (word: string): boolean => !isFolder(word) || !/^(\.\.|$)/.test(relative(".", word));
    return brain
      .slice(EXEC.length)
      .split(/[\s"']+/)
      .filter(isOwn);
  }
  if (isFolder(brain) || !existsSync(brain)) return [brain];
  return [
    brain,
    ...namesIn(dirname(brain)).flatMap((name) => (name.startsWith("_") ? join(dirname(brain), name) : [])),
  ];
}

function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !IGNORED.test(name))
    .sort()
    .slice(0, MOST_FILES);
}
