import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from "node:fs";
import { join } from "node:path";

export const SOURCE_FILE = /(?<!\.d)\.(py|[cm]?js|m?ts)$/i;
/** These names are not bots: hidden files, helper files, and files that tools and archives leave behind. */
export const NO_BOT = /^([._]|node_modules$|(desktop\.ini|Thumbs\.db)$)/i;

/** If a folder has several of these files, the first in this list is the bot. */
const BOT_FILES = ["bot.py", "bot.mjs", "bot.js", "bot.ts", "bot", "bot.exe", "bot.cmd", "bot.bat"];
const DEEPEST_WRAPPING = 3;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isExecutable(file: string): boolean {
  if (process.platform === "win32") return /\.(exe|cmd|bat)$/i.test(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Finds the bot in a folder. If no file has a usual name, the bot is the only source file, or the bot in the only
 * subfolder, which an unpacked archive often has.
 */
export function botIn(folder: string, depth = 0): string | undefined {
  const names = readdirSync(folder).filter((name) => !NO_BOT.test(name));
  const files = names.filter((name) => !isFolder(join(folder, name)));
  const sources = files.filter((name) => SOURCE_FILE.test(name));
  const [usual] = BOT_FILES.flatMap((wanted) => files.filter((name) => name.toLowerCase() === wanted));
  const name = usual ?? (sources.length === 1 ? sources[0] : undefined);
  if (name) return join(folder, name);
  const [inner, ...others] = names.filter((each) => !files.includes(each));
  return inner && sources.length + others.length === 0 && depth < DEEPEST_WRAPPING
    ? botIn(join(folder, inner), depth + 1)
    : undefined;
}

/** Describes a mistake in how a file was saved, in cases where the interpreter would not explain it. */
export function savingProblem(file: string): string | null {
  const head = Buffer.alloc(256);
  const descriptor = openSync(file, "r");
  readSync(descriptor, head);
  closeSync(descriptor);
  const text = head.toString("latin1");
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) return "is saved as UTF-16. Save it as UTF-8";
  if (/\.([cm]?js|m?ts)$/i.test(file) && !/\.[a-z]+$/.test(file))
    return "has capital letters in its file extension, which Node does not accept. Rename the file";
  const isBrokenScript = !SOURCE_FILE.test(file) && /^(\xef\xbb\xbf#!|#!.*\r\n)/.test(text);
  return isBrokenScript
    ? "has Windows line endings or a byte-order mark. Save it with LF line endings and without the mark"
    : null;
}
