import { type BotLanguage, MAX_CODE_BYTES, type NamedBot } from "@zmeika/client";
import { isTooLarge } from "./bot-folder.ts";

export type FileProblem =
  | "kind"
  | "typescript"
  | "large"
  | "empty"
  | "notText"
  | "richText"
  | "encoding"
  | "unreadable";

/** Notepad adds `.txt`, and a second download may add a number. */
const FILE_NAME = /^(.*?)(?:\.(pyw?|[cm]?js))*(?: ?\(\d+\))?(\.txt)?$/is;
/** UTF-16 with Windows line endings takes at most four bytes for one. */
const MAX_FILE_BYTES = 4 * MAX_CODE_BYTES + 2;

/** Resolves with the bot in a file, or with the reason why there is none. */
export async function readBotFile(file: File): Promise<NamedBot | FileProblem> {
  const [, name = "", extension, txt] = FILE_NAME.exec(file.name) ?? [];
  if (/\.[cm]?ts$/i.test(name)) return "typescript";
  if (/\.(rtf|docx?|odt)$/i.test(name)) return "richText";
  if (!extension && !txt) return "kind";
  if (file.size > MAX_FILE_BYTES) return "large";
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return "unreadable";
  const code = decoded(new Uint8Array(buffer))?.replace(/\r\n?/g, "\n");
  if (code === undefined) return new Uint8Array(buffer).includes(0) ? "notText" : "encoding";
  if (code.includes("\0")) return "notText";
  if (code.startsWith("{\\rtf")) return "richText";
  if (code.trim() === "") return "empty";
  if (isTooLarge(code)) return "large";
  const language = extension ? (/^py/i.test(extension) ? "python" : "javascript") : languageIn(code);
  return language ? { name, language, code } : "kind";
}

function decoded(bytes: Uint8Array): string | null {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function languageIn(code: string): BotLanguage | null {
  if (/^def move\b/m.test(code)) return "python";
  return /^(export default|module\.exports)\b/m.test(code) ? "javascript" : null;
}
