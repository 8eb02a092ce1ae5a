import { join, posix } from "node:path";
import { headOf, isExecutable, isForeign, languageOf, SOURCE_FILE } from "../brains/brain-files.ts";

/** If a folder has several of these files, the first in this list is the bot. */
const USUAL_NAMES = [
  ...["bot.py", "bot.mjs", "bot.js", "bot.ts", "bot", "bot.exe", "bot.cmd", "bot.bat"],
  ...["bot.cpp", "bot.java", "bot.pas"],
  ...["py", "mjs", "js", "ts", "cpp", "java", "pas"].map((ending) => `main.${ending}`),
];
/** These files come with a project, but are not its bot. */
const TOOLING =
  /(^|\/)((docs?|tests?|examples?|cmake-build-[^/]*|CMakeFiles)\/|(setup|conftest|test_[^/]*|[^/]*_test)\.py$)|\.(config|test|spec)\.\w+$/i;

export function hasUsualName(file: string): boolean {
  return USUAL_NAMES.includes(file.toLowerCase());
}

/** Returns whether a source file has the code at which a bot starts, such as a `main` function. */
export function isStart(file: string): boolean {
  return languageOf(file)?.start.test(headOf(file)) ?? false;
}

/** Picks the files that could be the bot out of a folder's `files`. A project's tooling counts only if it is alone. */
export function candidatesIn(files: readonly string[]): string[] {
  const all = files.filter((file) => SOURCE_FILE.test(file) || hasUsualName(posix.basename(file)));
  const own = all.filter((file) => !TOOLING.test(file));
  return own.length > 0 ? own : all;
}

/**
 * Chooses the bot on the highest level of the folder that has one: a file with a usual name, or the only source file,
 * or the only one that starts a bot.
 */
export function chooseFile(folder: string, candidates: readonly string[]): string | undefined {
  const canPlay = (file: string): boolean =>
    SOURCE_FILE.test(file) || (isExecutable(join(folder, file)) && !isForeign(join(folder, file)));
  const playable = candidates.filter(canPlay);
  const levelOf = (file: string): number => file.split("/").length;
  for (const level of [...new Set(playable.map(levelOf))].sort((a, b) => a - b)) {
    const files = playable.filter((file) => levelOf(file) === level);
    const usual = USUAL_NAMES.map((name) =>
      files.filter((file) => posix.basename(file).toLowerCase() === name),
    ).find((named) => named.length > 0);
    const [file, rival] =
      usual ?? (files.length > 1 ? files.filter((each) => isStart(join(folder, each))) : files);
    if (file) return rival ? undefined : file;
  }
  // The caller explains why this file cannot run.
  return playable.length === 0 ? candidates[0] : undefined;
}
