import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFolder } from "../brains/brain-files.ts";
import { EXEC } from "../brains/find-brain.ts";

/** What is no part of a bot, or is written as it plays. */
const IGNORED = /^\.|^(node_modules|venv|__pycache__)$|\.(log|txt)$/i;
const MOST_FILES = 5000;

/** Changes with a brain's folder; with its file and the `_` helpers beside that; or with the files that its command names. */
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
    // A folder that holds the current one, or a system's, is not the bot's.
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
