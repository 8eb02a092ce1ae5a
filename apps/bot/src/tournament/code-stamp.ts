import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFolder } from "../brains/brain-files.ts";
import { EXEC } from "../brains/find-brain.ts";

/** These files are not part of a bot, or the bot writes them while it plays. */
const IGNORED = /^\.|^(node_modules|venv|__pycache__)$|\.(log|txt)$/i;
const MOST_FILES = 5000;

/**
 * The stamp changes when a brain's code changes. The code is the brain's folder, or its file and the `_` helper files
 * beside it, or the files that its command names.
 */
export function codeStampOf(brain: string): string {
  const paths = pathsOf(brain);
  const hash = createHash("sha256").update(brain);
  for (const path of paths) {
    if (!existsSync(path)) continue;
    const stats = statSync(path);
    if (!stats.isDirectory()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    else if (paths.length < MOST_FILES) paths.push(...namesIn(path).map((name) => join(path, name)));
  }
  return hash.digest("hex");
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
