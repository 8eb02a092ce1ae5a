import {
  accessSync,
  constants,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parse } from "shell-quote";
import { ARCHIVE, mentions } from "../brains/brain-files.ts";
import { EXEC } from "../brains/find-brain.ts";
import { helpersOf } from "../entries/helpers.ts";
import { holds } from "../entries/paths.ts";
import { isSite } from "./site.ts";

/** This matches the ending of a file that other code can name without that ending, as in `import logic`. */
export const CODE_ENDING =
  /\.(py|[cm]?[jt]s|java|class|jar|kt|c|cc|cpp|h|hpp|pas|pp|cs|go|rs|rb|pl|pm|php|lua|sh|so|exe|cmd|bat)(\.txt)?$/i;
/** These files are not part of a bot, or the bot writes them while it plays. */
const IGNORED = /^\.|^(node_modules|venv|__pycache__)$|\.(log|txt)$/i;
/** A command may name these folders, for example to a sandbox, but they are not the bot. */
const SYSTEM = /^\/(usr|lib\w*|s?bin|etc|dev|proc|sys|run|nix|System|Library)\/|^\/[^/]*$/;
/** A link may lead to these files, and reading one of them may never end. */
const KERNEL = /^\/(proc|sys)(\/|$)/;
const MOST_PATHS = 5000;
const LONGEST_SOURCE = 1024 * 1024;

/**
 * Lists the files that make up a brain: all of its own folder, or else the files that it or its command names. The
 * files beside those may be rivals, so they count only if the brain's code mentions them.
 */
export function codeFilesOf(brain: string): string[] {
  const found = new CodeFiles();
  if (brain.startsWith(EXEC)) found.addCommand(brain.slice(EXEC.length), process.cwd());
  else if (statOf(brain)?.isDirectory()) found.addWhole(resolve(brain));
  else if (statOf(brain)?.isFile()) {
    const file = resolve(brain);
    const folder = dirname(file);
    found.addFile(file, folder);
    if (statOf(folder) && !ARCHIVE.test(file))
      for (const name of helpersOf(Buffer.from(file), Buffer.from(folder)))
        if (!isIgnored(name)) found.addWhole(join(folder, name));
  }
  return [...found.files];
}

class CodeFiles {
  readonly files = new Set<string>();
  /** Links could lead to the same large file thousands of times. */
  readonly #realPaths = new Set<string>();
  /** This ends a walk through a huge folder, or through links that form a circle. */
  #visitsLeft = MOST_PATHS;

  addCommand(command: string, start: string): void {
    let folder = start;
    let previous = "";
    // On Windows, a backslash separates folders.
    for (const entry of parse(command, process.env, { escape: process.platform === "win32" ? "^" : "\\" })) {
      const word = typeof entry === "string" ? entry : "pattern" in entry ? dirname(entry.pattern) : "";
      if (previous === "cd" && /^(--|\/d)$/i.test(word)) continue;
      if (previous === "cd") folder = pathOf(word, folder);
      // The quoted word after a flag such as `sh -c` or `cmd /c` is a command too.
      if (/^[-/]\w*c$/.test(previous) && word !== command) this.addCommand(word, folder);
      if (!previous.startsWith(">"))
        for (const part of previous === "cd" ? ["."] : [word, ...word.split(/[=:;]/)])
          if (part) this.#addNamed(pathOf(part, folder), folder);
      // In `java Bot` and `python3 -m snake.bot`, the word is not the name of a file.
      if (/^[\w.]+$/.test(word) && !previous.startsWith(">")) this.#addMentioned(word, folder, folder);
      previous = typeof entry === "string" ? entry : "op" in entry ? entry.op : "";
    }
  }

  addWhole(path: string): void {
    const stats = this.#visitsLeft-- > 0 ? statOf(path) : undefined;
    if (stats?.isFile()) this.#add(path);
    else if (stats?.isDirectory() && !isSite(path))
      for (const name of namesIn(path)) this.addWhole(join(path, name));
  }

  /** `root` is the folder in which the brain runs. */
  addFile(file: string, root: string): void {
    const stats = statOf(file);
    if (!stats?.isFile() || !this.#add(file)) return;
    const text = stats.size > LONGEST_SOURCE ? "" : readFileSync(file, "utf8");
    if (text.includes("\0") || !(CODE_ENDING.test(file) || text.startsWith("#!"))) return;
    const folder = dirname(file);
    for (const each of new Set([folder, root])) this.#addMentioned(text, each, root);
    if (/\.\.[\\/]|from \.\./.test(text)) this.#addMentioned(text, dirname(folder), root);
  }

  /** Returns whether the file is new. */
  #add(file: string): boolean {
    const real = realpathSync(file);
    if (this.#realPaths.has(real)) return false;
    this.#realPaths.add(real);
    this.files.add(file);
    return true;
  }

  #addNamed(path: string, root: string): void {
    if (!statOf(path)?.isDirectory()) this.addFile(path, root);
    else if (!holds(path, process.cwd()) && (holds(process.cwd(), path) || !SYSTEM.test(path)))
      this.addWhole(path);
  }

  #addMentioned(text: string, folder: string, root: string): void {
    if (this.#visitsLeft-- <= 0 || isSite(folder)) return;
    for (const name of namesIn(folder)) {
      const path = join(folder, name);
      const stem = name.replace(CODE_ENDING, "");
      // A package has a first file that needs no mention.
      const isFirst = folder !== root && /^(__init__|__main__|index)\./.test(name) && stem !== name;
      if (!isFirst && !mentions(text, stem)) continue;
      const stats = statOf(path);
      if (stats?.isDirectory()) this.#addMentioned(text, path, root);
      // A plain word names a file only if that file is a program.
      else if (name.includes(".") || (stats?.mode ?? 0) & constants.S_IXUSR) this.addFile(path, root);
    }
  }
}

function pathOf(word: string, folder: string): string {
  return resolve(folder, word.replace(/^~(?=\/|$)/, homedir));
}

/** Returns nothing for a path that does not exist or cannot be read. */
function statOf(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return KERNEL.test(realpathSync(path)) ? undefined : statSync(path);
  } catch {
    return undefined;
  }
}

function namesIn(folder: string): string[] {
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => !isIgnored(name)).sort();
}

function isIgnored(name: string): boolean {
  return IGNORED.test(name) && !(/^[^.].*\.\w+\.txt$/.test(name) && CODE_ENDING.test(name));
}
