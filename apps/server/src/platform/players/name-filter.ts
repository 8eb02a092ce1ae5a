import { LEVELS } from "@zmeika/brains";
import { DEFAULT_NAME_SPELLINGS, MAX_NAME_LENGTH, nameShape, refusalFor } from "@zmeika/protocol";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { areAlike, keysOf, type NameKeys } from "./name-keys.ts";

/** The library for obscene words knows only English. */
const RUSSIAN =
  /(?<!стра|пси|пло|шту|ти|су)ху[йеёя]|пизд|бля[дт]|муд[аи][кл]|пид[оа]р|залуп|гандон|(?<!\p{L})(за|у|на|вы)?[её]б[алну]|долбо[её]б|(?<!\p{L})сук[аи](?!\p{L})/iu;
const AS_CYRILLIC: Readonly<Record<string, string>> = {
  a: "а",
  e: "е",
  o: "о",
  p: "р",
  c: "с",
  y: "у",
  x: "х",
  k: "к",
  m: "м",
  t: "т",
  u: "и",
  n: "п",
  3: "з",
  6: "б",
};
/** A check mark could be mistaken for the mark of a claimed name. */
const CHECK_MARK = /[✓✔☑✅√🗸]/u;
/** The library mistakes these people's names for obscene words. */
const INNOCENT = ["fukuda", "analia", "shital"];
const SERVERS_OWN = [...DEFAULT_NAME_SPELLINGS, ...LEVELS].map(keysOf);

/** This ends a name that could not be checked because the database was away. No claimed name ends with it. */
export const UNCHECKED = "?";

/** Decides which names players may use, and which they may claim. */
export class NameFilter {
  readonly #english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  readonly #operators: readonly NameKeys[];
  readonly #allowed: readonly string[];

  /**
   * Each of the operator's words is refused anywhere in a name, in any case and in look-alike letters. A word that
   * starts with `!` is allowed instead.
   */
  constructor(words: readonly string[]) {
    this.#allowed = [
      ...INNOCENT,
      ...words.flatMap((word) => /^!\s*(.+)/.exec(word)?.[1]?.toLowerCase() ?? []),
    ];
    this.#operators = words
      .filter((word) => !word.startsWith("!"))
      .map(lettersOf)
      .filter(({ look_key }) => look_key !== "");
  }

  allows(name: string): boolean {
    if (name === "") return true;
    const rest = this.#allowed.reduce((text, word) => text.replaceAll(word, " "), name.toLowerCase());
    // Only single letters are joined. Joining whole words could form a forbidden word by accident.
    const joined = rest.replace(/(?<=(?<!\p{L})\p{L})[\p{P}\p{Z}]+(?=\p{L}(?!\p{L}))/gu, "");
    const russian = /\p{Script=Cyrillic}/u.test(joined)
      ? joined.replace(/\w/g, (each) => AS_CYRILLIC[each] ?? each)
      : "";
    if (this.#english.hasMatch(joined) || RUSSIAN.test(russian) || CHECK_MARK.test(name)) return false;
    const { look_key, case_key } = lettersOf(rest);
    return !this.#operators.some(
      (word) => look_key.includes(word.look_key) || case_key.includes(word.case_key),
    );
  }

  /** Returns the clean name, or throws a `Refusal`. */
  claimable(wanted: unknown): string {
    const name = nameShape.safeParse(wanted).data ?? "";
    if (
      !/[\p{L}\p{N}]/u.test(name) ||
      !/[\p{L}\p{N}]/u.test(keysOf(name).look_key) ||
      name.endsWith(UNCHECKED)
    )
      throw refusalFor("badName", { most: MAX_NAME_LENGTH });
    if (!this.allows(name)) throw refusalFor("nameNotAllowed");
    const forms = [name, name.replace(/ \S{1,2}$/u, (end) => (/^ [\dIlO]+$/.test(end) ? "" : end))].map(
      keysOf,
    );
    if (SERVERS_OWN.some((own) => forms.some((form) => areAlike(own, form)))) throw refusalFor("nameTaken");
    return name;
  }
}

function lettersOf(text: string): NameKeys {
  const { look_key, case_key } = keysOf(text);
  const bare = (key: string): string => key.replace(/[\p{P}\p{Z}]/gu, "");
  return { look_key: bare(look_key), case_key: bare(case_key) };
}
