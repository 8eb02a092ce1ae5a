import { readBounded, systemReason } from "./files.ts";

const MAX_KIB = 64;

/** Reads words or phrases that are separated by new lines, commas or semicolons. `#` starts a comment. */
export async function readWordList(file: string): Promise<string[]> {
  const refuse = (problem: string): never => {
    throw new Error(`--forbidden-words (ZMEIKA_FORBIDDEN_WORDS): ${file} ${problem}.`);
  };
  const bytes = await readBounded(file, MAX_KIB * 1024).catch((error: unknown) =>
    refuse(`cannot be read: ${systemReason(error) ?? String(error)}`),
  );
  if (bytes.length > MAX_KIB * 1024) refuse(`is over ${MAX_KIB} KiB`);
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0") || text.includes("\ufffd")) refuse("is not UTF-8 text. Save it as UTF-8");
  return text
    .replace(/#.*/g, "")
    .split(/[\r\n\t,;]+/)
    .map((word) => word.trim())
    .filter((word) => word !== "");
}
