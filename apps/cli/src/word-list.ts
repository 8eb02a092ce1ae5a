import { readBounded, systemReason } from "./files.ts";

const MAX_KIB = 64;
/** Matches the bullet or the number that begins an item of a list. */
const ITEM_MARK = /^\s*(\d+[.)](?!\d)|[-*+•–—]\s)/;
const SEPARATOR = /[\t,;|:=/]/;
const NUMBER = /^[-+]?[\d.]+%?$/;
/** The first line of a table may name the column of the words like this. */
const HEADER = /^(words?|слов[оа])$/i;

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
  /** The text before a colon may be a heading or a word. */
  readonly hasLabel?: boolean;
}

/** Reads the words of `--forbidden-words`. A line that could mean two things is refused. */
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
  return wordsIn(linesOf(text)).map(({ number, word, problem = problemOf(word) }) =>
    problem ? refuse(`has "${bare(word)}" on line ${number}. ${problem}`) : bare(word),
  );
}

/** Leaves out comments, headings that end with a colon, Excel's `sep=` line, and lines with no word. */
function linesOf(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => {
      const content = line
        .replace(/#.*/, "")
        .replace(/^(sep=.|.*:\s*)$/, "")
        .replace(ITEM_MARK, "")
        .replace(/[“”„«»]/g, '"');
      return {
        number: index + 1,
        hasLabel: content.includes(":"),
        cells: content.split(SEPARATOR).map((cell) => cell.trim()),
      };
    })
    .filter(({ cells }) => cells.some(isWord));
}

function wordsIn(lines: readonly Line[]): { number: number; word: string; problem?: string }[] {
  const [first, ...rest] = lines;
  const column = first?.cells.findIndex((cell) => HEADER.test(bare(cell))) ?? -1;
  const rows: readonly Line[] =
    column < 0
      ? lines
      : rest.map(({ number, cells }) => ({ number, cells: cells.slice(column, column + 1) }));
  // A number beside a word is a count or a rank. In such a table, a second word could be a header or a remark.
  const isTable = rows.some(({ cells }) => cells.filter(isWord).length > 1 && cells.some(isNumber));
  return rows.flatMap(({ number, cells, hasLabel }) => {
    const filled = cells.filter(isWord);
    const words = filled.length > 1 ? filled.filter((cell) => !isNumber(cell)) : filled;
    // A very short cell beside a word may be a language or a mark, and would forbid many names.
    const isUnclear =
      words.length > 1 && (hasLabel === true || words.some((word) => /^\p{sc=Latin}{2}$/u.test(bare(word))));
    return (isTable && words.length !== 1) || isUnclear
      ? {
          number,
          word: filled.join(", "),
          problem: "It is not clear which is the word. Write one word on each line",
        }
      : words.map((word) => ({ number, word }));
  });
}

function problemOf(cell: string): string | undefined {
  const word = bare(cell).replace(/^!\s*/, "");
  if (cell.split('"').length % 2 === 0) return "A quote is not closed. Write one word or phrase on each line";
  if (/\s/.test(word) && !/^[^\p{L}"]*"[^"]*"[^\p{L}"]*$/u.test(cell))
    return "Write one word on each line, or put a phrase in double quotes";
  // One Chinese character can be a whole word.
  if (!cell.startsWith("!") && /^\p{P}*(?!\p{sc=Han})[\p{L}\p{N}]\p{P}*$/u.test(word))
    return "That would forbid every name with this character. Remove it";
  return undefined;
}

function bare(cell: string): string {
  return cell.replaceAll('"', "").trim();
}

function isWord(cell: string): boolean {
  return /[\p{L}\p{N}\p{So}]/u.test(cell);
}

function isNumber(cell: string): boolean {
  return NUMBER.test(bare(cell));
}
