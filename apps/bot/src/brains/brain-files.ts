import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from "node:fs";

/** `start` matches the code at which a bot starts. */
const LANGUAGES = [
  {
    name: "Python",
    ending: "py",
    start: /\b(stdin|fileinput)\b|\binput\(|\bopen\(0|^(\xef\xbb\xbf)?(async )?def move\(/m,
  },
  { name: "JavaScript", ending: "[cm]?js", start: /\b(export|as) default\b|\bmodule\.exports *=(?! *\{)/ },
  { name: "TypeScript", ending: "m?ts", start: /\b(export|as) default\b/ },
  { name: "C++", ending: "cpp|cc|cxx", start: /\bmain\s*\(/ },
  { name: "Java", ending: "java", start: /\bvoid\s+main\s*\(/ },
  { name: "Pascal", ending: "pas|pp|lpr|dpr", start: /^(?![^]*\n[ \t]*implementation\b)/i },
] as const;
const ENDINGS = String.raw`(?<!\.d)\.(?:${LANGUAGES.map(({ ending }) => ending).join("|")})`;

export type Language = (typeof LANGUAGES)[number];

export const SOURCE_FILE = new RegExp(`${ENDINGS}$`, "i");
/** Notepad adds this ending to a source file, and Windows then hides it. */
export const ADDED_TXT = new RegExp(String.raw`(?<=${ENDINGS})\.txt$`, "i");
export const ARCHIVE = /\.zip$/i;
/** These names are not bots: hidden files, helper files, and files that tools and archives leave behind. */
export const NO_BOT = /^([._]|(node_modules|venv|desktop\.ini|Thumbs\.db)$)/i;

const LONGEST_SOURCE = 8 * 2 ** 20;
/** The programs of each system begin with these bytes. */
const SIGNATURES = { win32: "MZ", linux: "\x7fELF", darwin: "\xcf\xfa\xed\xfe" };

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => new RegExp(String.raw`(?<!\.d)\.(${ending})$`, "i").test(file));
}

export function isFolder(path: string | Buffer): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isExecutable(file: string | Buffer): boolean {
  if (process.platform === "win32") return /\.(exe|cmd|bat)$/i.test(file.toString());
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the file is a program for another system, such as a Windows program on Linux. */
export function isForeign(file: string): boolean {
  const head = headOf(file, 4);
  const [system] = Object.entries(SIGNATURES).find(([, signature]) => head.startsWith(signature)) ?? [];
  return system !== undefined && system !== process.platform && process.platform in SIGNATURES;
}

/** Reads the first bytes of a file, with one character for each byte. */
export function headOf(file: string | Buffer, length = LONGEST_SOURCE): string {
  const head = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, "r");
  const read = readSync(descriptor, head);
  closeSync(descriptor);
  return head.toString("latin1", 0, read);
}

/** Describes a mistake in how a file was saved, in cases where the interpreter would not explain it. */
export function savingProblem(file: string): string | null {
  const text = headOf(file, 256);
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) return "is saved as UTF-16. Save it as UTF-8";
  if (/\.[cm]?js$/i.test(file) && !/\.[a-z]+$/.test(file))
    return "has capital letters in its file extension, which Node does not accept. Rename the file";
  if (text.startsWith("{\\rtf")) return "is saved as rich text. Save it as plain text";
  if (!SOURCE_FILE.test(file) && isForeign(file))
    return "is a program for another operating system. Give its source code instead";
  const isBrokenScript = !SOURCE_FILE.test(file) && /^(\xef\xbb\xbf#!|#!.*\r\n)/.test(text);
  return isBrokenScript
    ? "has Windows line endings or a byte-order mark. Save it with LF line endings and without the mark"
    : null;
}

/** Returns whether the text has the name as a whole word. */
export function mentions(text: string, name: string): boolean {
  const parts = text.split(name);
  return parts.some((after, at) => at > 0 && !/\w/.test((parts[at - 1]?.at(-1) ?? "") + after.charAt(0)));
}
