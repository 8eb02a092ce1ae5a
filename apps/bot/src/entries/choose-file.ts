import { join, parse, posix } from "node:path";
import { headOf, isExecutable, isForeign, languageOf, mentions, SOURCE_FILE } from "../brains/brain-files.ts";

/** If a folder has several of these files, the first in this list is the bot. */
const USUAL_NAMES = [
  ...["bot.py", "bot.mjs", "bot.js", "bot.ts", "bot", "bot.exe", "bot.cmd", "bot.bat"],
  ...["bot.cpp", "bot.java", "bot.pas"],
  ...["py", "mjs", "js", "ts", "cpp", "java", "pas"].map((ending) => `main.${ending}`),
];
/** These files come with a project, but are not its bot. */
const TOOLING =
  /(^|\/)((docs?|tests?|examples?|cmake-build-[^/]*|CMakeFiles)\/|(setup|conftest|test_[^/]*|[^/]*_tests?)\.py$)|\.(config|test|spec)\.\w+$/i;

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

/** Chooses the bot among a folder's candidates. It returns undefined if the choice is not clear. */
export function chooseFile(folder: string, candidates: readonly string[]): string | undefined {
  const playable = candidates.filter(
    (file) => SOURCE_FILE.test(file) || (isExecutable(join(folder, file)) && !isForeign(join(folder, file))),
  );
  // The caller explains why a file cannot run.
  const [file, rival] = playable.length > 0 ? bestOf(folder, playable) : candidates.slice(0, 1);
  return rival ? undefined : file;
}

/** Returns the files that fit best, on the highest level that has any. */
function bestOf(folder: string, playable: readonly string[]): string[] {
  if (playable.length === 0) return [];
  const levelOf = (file: string): number => file.split("/").length;
  const level = Math.min(...playable.map(levelOf));
  const files = playable.filter((file) => levelOf(file) === level);
  const starts = (file: string): boolean => hasUsualName(posix.basename(file)) || isStart(join(folder, file));
  const best =
    USUAL_NAMES.map((name) => files.filter((file) => posix.basename(file).toLowerCase() === name)).find(
      (named) => named.length > 0,
    ) ?? files.filter(starts);
  if (best.length > 0) return best;

  const deeper = bestOf(
    folder,
    playable.filter((file) => levelOf(file) > level),
  );
  const [lone, other] = files;
  if (!lone || other) return deeper;
  // A lone file may launch the bot below it. If it does not name that bot, it is only a helper.
  const text = headOf(join(folder, lone));
  const bots = deeper.filter(starts);
  const isLauncher = bots.some((bot) =>
    bot
      .split("/")
      .slice(level - 1)
      .some((name) => mentions(text, parse(name).name)),
  );
  return isLauncher || bots.length === 0 ? files : deeper;
}
