import { remove } from "confusables";
import { CYRILLIC, LATIN, type Obscenities } from "./obscenities.ts";

const IN_LATIN = patternOf(LATIN);
const IN_CYRILLIC = patternOf(CYRILLIC);

export function isObscene(name: string): boolean {
  const plain = name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, "")
    // Only single letters are joined. Joining whole words could form an obscene word by accident.
    .replace(
      /(?<=(?<![\p{L}\d])[\p{L}\d])[\p{P}\p{Z}](?<![*@!])[\p{P}\p{Z}]*(?=[\p{L}\d](?![\p{L}\d]))/gu,
      "",
    );
  // A capital may begin a word, as in RedSnake, or be a disguise, as in sNaKe.
  return [plain, plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")].some(
    (text) =>
      has(IN_LATIN, text.replace(/\P{ASCII}+/gu, remove)) ||
      (/\p{sc=Cyrillic}/u.test(text) && has(IN_CYRILLIC, text)),
  );
}

/** A match needs a letter, so that a number such as 455 is no word. */
function has(pattern: RegExp, text: string): boolean {
  return /\p{L}/u.test(text.toLowerCase().match(pattern)?.join("") ?? "");
}

function patternOf({ anywhere, starts, words, partners, disguises }: Obscenities): RegExp {
  const anyOf = (list: string): string => `(${list.trim().split(/\s+/).join("|")})`;
  // A letter may be stretched. A double letter is an ordinary spelling, as in rapper, so a short word needs three.
  const disguised = (list: string, stretch: number): string =>
    anyOf(list).replace(/(\p{L})\1?/gu, (run, letter: string) => {
      const sign = `[${letter}${disguises[letter] ?? ""}]`;
      return `(${sign}{${run.length}}(${letter}{${run.length > 1 ? 1 : stretch},})?)`;
    });
  const others = `(${anyOf(partners)}s?)*`;
  // A 1 at the end is a number and not an l, as in Ana1.
  const wholeWord = `${others}${disguised(words, 2)}+${others}(?<!1)(?!\\p{L})`;
  const source = `${disguised(anywhere, 1)}|(?<!\\p{L})(${disguised(starts, 2)}|${wholeWord})`;
  return new RegExp(source.replace(/\((?!\?)/g, "(?:"), "gu");
}
